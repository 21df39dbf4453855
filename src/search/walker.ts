// A position in a problem's tree. The walker makes and undoes choices, and does the counting,
// limiting and recording; where to walk next is the business of the search order.
import { checkedLimit, MAX_DEPTH, Timer, type Limits } from "./limits.js";
import type { Problem } from "./problem.js";
import { statsAtRoot, type Stats } from "./stats.js";
import { DEFAULT_TRACE_SIZE, Recorder } from "./trace.js";

export interface WalkOptions extends Limits {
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

  constructor(
    private readonly problem: Problem<Choice, State>,
    { maxNodes, maxMilliseconds, trace = false }: WalkOptions,
  ) {
    this.state = problem.state?.start() as State;
    this.maxNodes = checkedLimit("maxNodes", maxNodes, 1);
    const time = checkedLimit("maxMilliseconds", maxMilliseconds, 0);
    if (time < Infinity) this.timer = new Timer(time);
    if (trace === true) this.recorder = new Recorder(DEFAULT_TRACE_SIZE);
    else if (trace !== false) this.recorder = new Recorder(checkedLimit("trace", trace, 1));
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

  private choose(choice: Choice): void {
    this.problem.state?.choose(this.state, choice, this.path);
    this.path.push(choice);
  }

  private here(): number {
    return this.recorded[this.recorded.length - 1];
  }

  private addLevel(): void {
    if (this.path.length > MAX_DEPTH && this.maxNodes === Infinity) {
      throw new RangeError(
        `The search is ${MAX_DEPTH} choices deep and still descending. ` +
          "Make choices() return [] where a path must end, or set maxNodes.",
      );
    }
    this.stats.nodesByDepth.push(0);
  }

  private stop(status: "node-limit" | "time-limit"): false {
    this.stats.status = status;
    this.stopped = true;
    return false;
  }
}
