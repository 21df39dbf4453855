// A position in a problem's tree. The walker makes and undoes choices, and does the counting,
// limiting and recording; where to walk next is the business of the search order.
import { bottomless, checkedLimit, MAX_DEPTH, Timer, type Limits } from "./limits.js";
import type { Order } from "./order.js";
import type { Bookkeeping, Problem } from "./problem.js";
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
  private readonly bookkeeping: Bookkeeping<Choice, State> | undefined;
  private readonly maxNodes: number;
  /** False when there is no limit, timer or trace, so that one test can skip all three. */
  private readonly isWatched: boolean;
  /** Except breadth-first, the live nodes are just those of the path. */
  private readonly livesOnPath: boolean;

  constructor(
    private readonly problem: Problem<Choice, State>,
    { maxNodes, maxMilliseconds, trace = false, order = "depth-first", onProgress }: SearchOptions,
  ) {
    this.livesOnPath = order !== "breadth-first";
    this.bookkeeping = problem.state;
    this.state = problem.state?.start() as State;
    this.maxNodes = checkedLimit("maxNodes", maxNodes, 1);
    const time = checkedLimit("maxMilliseconds", maxMilliseconds, 0);
    if (time < Infinity || onProgress) this.timer = new Timer(time, () => onProgress?.(this.stats));
    if (trace !== false) {
      const size = trace === true ? DEFAULT_TRACE_SIZE : checkedLimit("trace", trace, 1);
      this.recorder = new Recorder(size, order);
    }
    this.isWatched = this.maxNodes < Infinity || !!this.timer || !!this.recorder;
  }

  choices(): readonly Choice[] {
    const choices = this.problem.choices(this.path, this.state);
    if (Array.isArray(choices)) return choices;
    throw new TypeError("choices() must return an array; return [] where the path must end");
  }

  /** The index of the first choice, from `first` on, that is not pruned, or else their number. */
  skipPruned(choices: readonly Choice[], first: number): number {
    const { problem, path, state, stats, isWatched } = this;
    let index = first;
    while (index < choices.length) {
      const reason = problem.reject?.(path, choices[index], state);
      if (!reason) break;
      index++;
      if (isWatched && !this.notePrune(choices[index - 1], reason)) break;
    }
    stats.tried += index - first;
    stats.pruned += index - first;
    return index;
  }

  /** Steps down to the child, unless a limit is reached. Says whether it did. */
  keep(choice: Choice): boolean {
    const { stats, path } = this;
    if (this.isWatched && !this.mayGoOn()) return false;
    stats.tried++;
    stats.nodes++;
    this.bookkeeping?.choose(this.state, choice, path);
    const depth = path.push(choice);
    if (depth === stats.nodesByDepth.length) this.addLevel();
    stats.nodesByDepth[depth]++;
    this.recorder?.enter(choice);
    return true;
  }

  /** Steps down to the child, unless it is pruned or a limit is reached. Says whether it did. */
  tryChoice(choice: Choice): boolean {
    return this.skipPruned([choice], 0) === 0 && this.keep(choice);
  }

  /** Counts the node just reached if it is a solution, and says whether to pause there. */
  checkSolution(): boolean {
    if (!this.problem.isSolution(this.path, this.state)) return false;
    this.stats.solutions++;
    this.recorder?.markSolution();
    return this.pausesAtSolutions;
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

  private notePrune(choice: Choice, reason: string): boolean {
    this.recorder?.reach(choice, reason);
    return this.hasTime();
  }

  private mayGoOn(): boolean {
    if (this.stopped) return false;
    return this.stats.nodes + 1 > this.maxNodes ? this.stop("node-limit") : this.hasTime();
  }

  private hasTime(): boolean {
    return !this.timer?.hasExpired() || this.stop("time-limit");
  }

  private addLevel(): void {
    if (this.path.length > MAX_DEPTH && this.maxNodes === Infinity) {
      throw bottomless();
    }
    this.stats.nodesByDepth.push(0);
    if (this.livesOnPath) this.stats.mostLive++;
  }

  private stop(status: "node-limit" | "time-limit"): false {
    this.stats.status = status;
    this.stopped = true;
    return false;
  }
}
