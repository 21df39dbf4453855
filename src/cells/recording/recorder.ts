// Listens to one run of instrumented code, and keeps its calls and steps.
import type {
  RecordedCall,
  RecordedFunction,
  Source,
  Step,
  Variable,
} from "../../charts/calls/recording.js";
import type { CallListener, Listener, Place, ReadLocals, Site, Unit } from "./protocol.js";
import { Snapshots } from "./snapshots.js";

export interface Settings {
  maxSteps?: number;
  /** After the cut, the run may take this many more steps to find its value. */
  moreSteps?: number;
  /** The names of functions that run unrecorded, with all that they call. */
  stepOver?: readonly string[];
  /** Otherwise a first call with no name is taken for the arrow in `traceCalls(() => …)`. */
  keepsFirstCall?: boolean;
}

const MAX_STEPS = 20_000;
const MAX_DEPTH = 1000;
/** In the units of snapshots.ts, for each step that is allowed. */
const WORK_FOR_A_STEP = 1500;
const [MORE_STEPS, MORE_MILLISECONDS] = [5_000_000, 2000];

/** Thrown at every step of a run that has been stopped, so that catching it does not help. */
const STOP = new Error("The recorded run was stopped.");

type Outer = [name: string, scope: Variable["scope"], read: () => unknown];

export class Recorder implements Listener {
  readonly calls: RecordedCall[] = [];
  readonly steps: Step[] = [];
  /** One for each step. Several statements may share a line, but not a place. */
  readonly places: Place[] = [];
  readonly functions: RecordedFunction[] = [];
  readonly sites: Site[] = [];
  readonly sources: Source[] = [];
  readonly snapshots: Snapshots = new Snapshots();
  /** The limit at which the recording was cut. */
  limit: { kind: "steps" | "depth" | "size"; amount: number } | undefined;
  state: "recording" | "counting" | "stopped" | "finished" = "recording";
  /** The call that is running. */
  current: Frame | undefined;

  /** How many of the calls that are stepped over are running. */
  hidden = 0;

  private hasEntered = false;
  private allSteps = 0;
  private stepsLeft: number;
  private readonly maxSteps: number;
  private deadline = Infinity;
  private readonly topLevel = new Map<string, () => unknown>();
  private readonly lastVariables = new Map<string, Variable>();
  private readonly unrecorded = new UnrecordedCall(this);

  constructor(private readonly settings: Settings) {
    this.maxSteps = settings.maxSteps ?? MAX_STEPS;
    this.stepsLeft = settings.moreSteps ?? MORE_STEPS;
  }

  enter(unit: Unit, at: number, read: ReadLocals, readers: (() => unknown)[]): CallListener {
    const place = unit.places[at];
    const site = unit.sites[place.site!];
    const depth = (this.current?.depth ?? 0) + 1;
    if (depth > MAX_DEPTH && this.state === "recording") this.cut("depth", MAX_DEPTH);
    if (!this.isRecording()) return this.unrecorded;
    if (this.settings.stepOver?.includes(site.name)) return new HiddenCall(this);
    const outer = place.outer!.map(([name, scope], i): Outer => [name, scope, readers[i]]);
    for (const [name, scope, get] of outer) if (scope === "top-level") this.topLevel.set(name, get);
    const isGiven = !this.hasEntered && site.isAnonymous && !this.settings.keepsFirstCall;
    this.hasEntered = true;
    const call = isGiven ? undefined : this.calls.length;
    const frame = new Frame(this, unit, site, call, isGiven ? 0 : depth, outer, place, read);
    const parent = this.current?.call;
    frame.resume();
    if (isGiven) return frame;
    this.addStep(frame, "call");
    this.calls.push({
      name: site.name,
      function: this.functionOf(unit, site),
      args: read().map((value) => this.snapshots.of(value)),
      parent,
      firstStep: this.steps.length - 1,
    });
    return frame;
  }

  /** Counts a step, and says whether to record it. Throws if the run must stop. */
  isRecording(): boolean {
    if (this.state === "recording") {
      if (this.steps.length >= this.maxSteps) this.cut("steps", this.maxSteps);
      else if (this.snapshots.work > WORK_FOR_A_STEP * Math.max(this.maxSteps, MAX_STEPS)) {
        this.cut("size", this.steps.length);
      } else if (++this.allSteps > MORE_STEPS + this.maxSteps) this.cut("steps", MORE_STEPS);
      else return this.hidden === 0;
    }
    if (this.state === "counting") {
      const isLate = --this.stepsLeft % 64 === 0 && Date.now() > this.deadline;
      if (isLate || this.stepsLeft < 0) this.state = "stopped";
    }
    if (this.state === "stopped") throw STOP;
    return false;
  }

  addStep(frame: Frame, kind: Step["kind"], value?: unknown): Step {
    this.snapshots.nextMoment();
    const step: Step = {
      kind,
      call: frame.call,
      source: indexIn(this.sources, frame.unit.source),
      line: frame.place.line,
      variables: this.variablesOf(frame),
      value: this.snapshots.of(value),
    };
    this.steps.push(step);
    this.places.push(frame.place);
    return step;
  }

  private cut(kind: "steps" | "depth" | "size", amount: number): void {
    this.limit = { kind, amount };
    this.state = "counting";
    this.deadline = Date.now() + MORE_MILLISECONDS;
  }

  private functionOf(unit: Unit, site: Site): number {
    const { name, isAnonymous, parameters, firstLine, lastLine } = site;
    const index = indexIn(this.sites, site);
    const source = indexIn(this.sources, unit.source);
    this.functions[index] ??= { name, isAnonymous, parameters, source, firstLine, lastLine };
    return index;
  }

  private variablesOf({ site, place, read, outer }: Frame): Variable[] {
    const variables: Variable[] = [];
    const add = (name: string, scope: Variable["scope"], held: unknown): void => {
      if (held === UNSET || variables.some((each) => each.name === name)) return;
      if (typeof held === "function" && !(scope === "local" && site.parameters.includes(name)))
        return;
      const value = this.snapshots.of(held);
      let variable = this.lastVariables.get(name);
      if (variable?.scope !== scope || !Object.is(variable.value, value)) {
        this.lastVariables.set(name, (variable = { name, scope, value }));
      }
      variables.push(variable);
    };
    read().forEach((value, i) => add(place.locals[i], "local", value));
    for (const [name, scope, get] of outer)
      if (scope !== "top-level") add(name, scope, valueOf(get));
    for (const [name, get] of this.topLevel) add(name, "top-level", valueOf(get));
    const before = this.steps.at(-1)?.variables;
    const isSame =
      before?.length === variables.length && before.every((v, i) => v === variables[i]);
    return isSame ? before : variables;
  }
}

/** One call that is being recorded. */
class Frame implements CallListener {
  /** What was running when this call began, or last carried on. */
  private caller: Frame | undefined;
  private state: "running" | "paused" | "delegating" = "paused";
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly recorder: Recorder,
    readonly unit: Unit,
    readonly site: Site,
    /** The function that was given to `traceCalls` is not one of the calls. */
    readonly call: number | undefined,
    readonly depth: number,
    readonly outer: Outer[],
    public place: Place,
    public read: ReadLocals,
  ) {}

  at(place: number, read: ReadLocals): void {
    if (!this.recorder.isRecording()) return;
    this.atEnd(place, read);
    if (this.call === undefined && this.site.isExpression) return;
    this.recorder.addStep(this, this.place.isLoop ? "loop" : "line");
  }

  atEnd(place: number, read: ReadLocals): void {
    this.resume();
    this.place = this.unit.places[place];
    this.read = read;
  }

  pause(): void {
    let { caller } = this;
    while (caller?.state === "delegating") caller = caller.caller;
    this.recorder.current = caller;
    this.state = "paused";
  }

  yield(value?: unknown): void {
    if (this.recorder.isRecording()) this.recorder.addStep(this, "yield", value);
    this.pause();
  }

  delegate(): void {
    this.state = "delegating";
  }

  resume(): void {
    if (this.state !== "running" && this.recorder.current !== this)
      this.caller = this.recorder.current;
    this.recorder.current = this;
    this.state = "running";
  }

  fail(error: unknown): void {
    this.failure = { error };
  }

  leave(result: unknown): void {
    const { recorder, failure } = this;
    if (!recorder.isRecording()) return;
    this.resume();
    const call = recorder.calls[this.call ?? -1];
    if (call || !this.site.isExpression) {
      const { value } = recorder.addStep(
        this,
        failure ? "throw" : "return",
        failure ? failure.error : result,
      );
      const lastStep = recorder.steps.length - 1;
      if (call)
        Object.assign(call, { lastStep, ending: failure ? "threw" : "returned", result: value });
    }
    this.pause();
  }
}

/** Its steps are only counted. */
class UnrecordedCall implements CallListener {
  constructor(protected readonly recorder: Recorder) {}

  at(): void {
    this.recorder.isRecording();
  }

  atEnd(): void {}
  pause(): void {}
  delegate(): void {}
  resume(): void {}
  fail(): void {}

  yield(): void {
    this.pause();
  }

  leave(): void {
    this.pause();
  }
}

/** A call that is stepped over. Nothing is recorded while it runs. */
class HiddenCall extends UnrecordedCall {
  private isRunning = false;

  constructor(recorder: Recorder) {
    super(recorder);
    this.resume();
  }

  override resume(): void {
    if (!this.isRunning) this.recorder.hidden++;
    this.isRunning = true;
  }

  override pause(): void {
    if (this.isRunning) this.recorder.hidden--;
    this.isRunning = false;
  }

  override delegate(): void {
    this.pause();
  }
}

const UNSET = Symbol("unset");

/** A variable cannot be read before its declaration has run. */
function valueOf(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return UNSET;
  }
}

function indexIn<Item>(items: Item[], item: Item): number {
  const index = items.indexOf(item);
  return index >= 0 ? index : items.push(item) - 1;
}
