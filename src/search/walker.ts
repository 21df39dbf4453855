// A position in a problem's tree. The walker makes and undoes choices, and does the counting,
// limiting and recording; where to walk next is the business of the search order.
import { bottomless, checkedLimit, MAX_DEPTH, Timer, type Limits } from "./limits.js";
import type { Order } from "./order.js";
import type { Problem } from "./problem.js";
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
  readonly timer: Timer | undefined;
  readonly recorder: Recorder<Choice> | undefined;
  /** True once a limit has ended the search. */
  stopped = false;
  /** The trace's numbers for the nodes along the path. Unused without a trace. */
  private readonly recorded: number[] = [0];
  private readonly maxNodes: number;
  /** Except breadth-first, the live nodes are just those of the path. */
  private readonly livesOnPath: boolean;

  constructor(
    private readonly problem: Problem<Choice, State>,
    { maxNodes, maxMilliseconds, trace = false, order = "depth-first", onProgress }: SearchOptions,
  ) {
    this.livesOnPath = order !== "breadth-first";
    this.state = problem.state?.start() as State;
    this.maxNodes = checkedLimit("maxNodes", maxNodes, 1);
    const time = checkedLimit("maxMilliseconds", maxMilliseconds, 0);
    if (time < Infinity || onProgress) this.timer = new Timer(time, () => onProgress?.(this.stats));
    if (trace !== false) {
      const size = trace === true ? DEFAULT_TRACE_SIZE : checkedLimit("trace", trace, 1);
      this.recorder = new Recorder(size, order);
    }
  }

  choices(): readonly Choice[] {
    const choices = this.problem.choices(this.path, this.state);
    if (Array.isArray(choices)) return choices;
    throw new TypeError("choices() must return an array; return [] where the path must end");
  }

  /** Steps down to the child, unless it is pruned or a limit is reached. Says whether it did. */
  tryChoice(choice: Choice): boolean {
    const { stats } = this;
    if (this.timer?.hasExpired()) return this.stop("time-limit");
    const reason = this.problem.reject?.(this.path, choice, this.state);
    if (reason) {
      stats.tried++;
      stats.pruned++;
      this.recorder?.reach(this.here(), choice, reason);
      return false;
    }
    if (stats.nodes + 1 > this.maxNodes) return this.stop("node-limit");
    stats.tried++;
    stats.nodes++;
    this.choose(choice);
    if (this.path.length === stats.nodesByDepth.length) this.addLevel();
    stats.nodesByDepth[this.path.length]++;
    if (this.recorder) this.recorded.push(this.recorder.reach(this.here(), choice));
    return true;
  }

  /** Asks whether the node just reached is a solution, and counts it if so. */
  checkSolution(): boolean {
    if (!this.problem.isSolution(this.path, this.state)) return false;
    this.stats.solutions++;
    this.recorder?.markSolution(this.here());
    return true;
  }

  /** Notes that every choice at this node has been tried. */
  finish(): void {
    this.recorder?.finish(this.here());
  }

  /** Steps up to the parent. */
  undo(): void {
    const choice = this.path.pop() as Choice;
    this.problem.state?.undo(this.state, choice, this.path);
    if (this.recorder) this.recorded.pop();
  }

  /** Steps down again to a node reached before, whose `here()` was `mark`. Counts nothing. */
  revisit(choice: Choice, mark: number): void {
    this.choose(choice);
    if (this.recorder) this.recorded.push(mark);
  }

  /** The trace's number for the current node. */
  here(): number {
    return this.recorded[this.recorded.length - 1];
  }

  private choose(choice: Choice): void {
    this.problem.state?.choose(this.state, choice, this.path);
    this.path.push(choice);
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
