// A position in a problem's tree. The walker makes and undoes choices, and does the counting,
// limiting and recording; where to walk next is the business of the search order.
import { checkedLimit, MAX_TRACE, requireDepth, Timer, type Limits } from "./limits.js";
import type { Order } from "./order.js";
import type { Bookkeeping, Problem } from "./problem.js";
import { requireChangeInPlace, startState } from "./state.js";
import { statsAtRoot, type Stats } from "./stats.js";
import { DEFAULT_TRACE_SIZE, Recorder } from "./trace.js";

export interface SearchOptions extends Limits {
  /** Which live node to go on from. The default is `depth-first`. */
  order?: Order;
  /** Called a few times a second during a long search. */
  onProgress?: (stats: Stats) => void;
  /** Record the search for a stepper: `true` for its first 300 nodes, or say how many. */
  trace?: boolean | number;
}

export class Walker<Choice, State> {
  readonly path: Choice[] = [];
  readonly state: State;
  readonly stats: Stats = statsAtRoot();
  readonly timer: Timer | undefined = undefined;
  readonly recorder: Recorder<Choice> | undefined = undefined;
  /** True once a limit has ended the search. */
  stopped = false;
  /** A search that only counts its solutions is quicker if it does not stop at each. */
  pausesAtSolutions = true;
  readonly bookkeeping: Bookkeeping<Choice, State> | undefined;
  private readonly maxNodes: number;
  /** False when there is no limit, timer or trace, so that one test can skip all three. */
  readonly isWatched: boolean;
  /** Except breadth-first, the live nodes are just those of the path. */
  private readonly livesOnPath: boolean;

  constructor(
    readonly problem: Problem<Choice, State>,
    { maxNodes, maxMilliseconds, trace = false, order = "depth-first", onProgress }: SearchOptions,
  ) {
    this.livesOnPath = order !== "breadth-first";
    this.bookkeeping = problem.state;
    this.state = startState(problem);
    this.maxNodes = checkedLimit("maxNodes", maxNodes, 1);
    const time = checkedLimit("maxMilliseconds", maxMilliseconds, 0);
    if (time < Infinity || onProgress) this.timer = new Timer(time, () => onProgress?.(this.stats));
    if (trace !== false) {
      const size = trace === true ? DEFAULT_TRACE_SIZE : checkedLimit("trace", trace, 1);
      this.recorder = new Recorder(Math.min(size, MAX_TRACE), order, problem);
    }
    this.isWatched = this.maxNodes < Infinity || !!this.timer || !!this.recorder;
  }

  choices(): readonly Choice[] {
    return this.checked(this.problem.choices(this.path, this.state));
  }

  /** Steps down to the child, unless it is pruned or a limit is reached. Says whether it did. */
  tryChoice(choice: Choice): boolean {
    const { problem, path, state } = this;
    const reason = problem.reject?.(path, choice, state);
    if (reason) {
      this.countPruned(1);
      this.notePrune(choice, reason);
    }
    if (reason || !this.mayGoOn()) return false;
    const returned = this.bookkeeping?.choose(state, choice, path);
    if (path.length === 0) this.checkChoose(returned);
    this.countKept(path.push(choice));
    this.recorder?.enter(choice);
    return true;
  }

  /** Counts the node just reached if it is a solution, and says whether to pause there. */
  checkSolution(): boolean {
    return this.problem.isSolution(this.path, this.state) && this.noteSolution();
  }

  /** Notes that every choice at this node has been tried. */
  finish(): void {
    this.recorder?.finish();
  }

  /** Steps up to the parent. */
  undo(): void {
    const choice = this.path.pop() as Choice;
    this.bookkeeping?.undo(this.state, choice, this.path);
    this.recorder?.leave();
  }

  /** Steps down again to a node reached before, whose `here()` was `mark`. Counts nothing. */
  revisit(choice: Choice, mark: number): void {
    this.bookkeeping?.choose(this.state, choice, this.path);
    this.path.push(choice);
    this.recorder?.revisit(mark);
  }

  /** The trace's number for the current node. */
  here(): number {
    return this.recorder?.here() ?? 0;
  }

  // The methods below call none of the problem's functions. The depth-first loop does that itself.

  checked(choices: readonly Choice[]): readonly Choice[] {
    if (Array.isArray(choices)) return choices;
    throw new TypeError("choices() must return an array; return [] where the path must end");
  }

  checkChoose(returned: unknown): void {
    requireChangeInPlace(this.problem, this.state, returned);
  }

  countPruned(count: number): void {
    this.stats.tried += count;
    this.stats.pruned += count;
  }

  countKept(depth: number): void {
    const { stats } = this;
    stats.tried++;
    stats.nodes++;
    if (depth === stats.nodesByDepth.length) this.addLevel();
    stats.nodesByDepth[depth]++;
  }

  /** Records a pruned choice, and says whether there is time to go on. */
  notePrune(choice: Choice, reason: string): boolean {
    this.recorder?.reach(choice, reason);
    return this.hasTime();
  }

  /** Counts a solution, and says whether to pause at it. */
  noteSolution(): boolean {
    this.stats.solutions++;
    this.recorder?.markSolution();
    return this.pausesAtSolutions;
  }

  /** Says whether the limits allow one more node. */
  mayGoOn(): boolean {
    if (this.stopped) return false;
    return this.stats.nodes + 1 > this.maxNodes ? this.stop("node-limit") : this.hasTime();
  }

  private hasTime(): boolean {
    return !this.timer?.hasExpired() || this.stop("time-limit");
  }

  private addLevel(): void {
    requireDepth(this.path.length, this.maxNodes);
    this.stats.nodesByDepth.push(0);
    if (this.livesOnPath) this.stats.mostLive++;
  }

  private stop(status: "node-limit" | "time-limit"): false {
    this.stats.status = status;
    this.stopped = true;
    return false;
  }
}
