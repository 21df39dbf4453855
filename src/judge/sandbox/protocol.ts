// What passes between the judge and whatever runs an answer.

/** Code that few answers need, and that is loaded only for those. Each is a file in `kits/`. */
export const KITS = [
  "assert",
  "clone",
  "collections",
  "encoding",
  "float16",
  "printing",
  "recording",
  "url",
] as const;

export type Kit = (typeof KITS)[number];

/** Where a recording is cut, and for how many more steps the call may then run. */
export interface RecordingLimits {
  maxSteps?: number;
  moreSteps: number;
}

export interface RecordingKit {
  prepare(): void;
  /** Makes the call, and gives its recording. */
  record(call: () => unknown, limits: RecordingLimits): unknown;
}

export interface Script {
  /** What stack traces call it. */
  name: string;
  /** An expression. Its value is a `Compiled`, for inside/modules.ts. */
  text: string;
}

export interface Request {
  answer: Script;
  /** These are loaded before the runtime. */
  kits: Kit[];
  /** JavaScript that builds the list of arguments, so that they are made inside the context. */
  args: string;
  /** Run in the context of the last call, if that was warm too and went well. */
  isWarm: boolean;
  /** How many characters of output to keep. With 0, nothing is even formatted. */
  printLimit: number;
}

export interface Thrown {
  error: string;
  stack: string;
}

export type Ending =
  | { kind: "returned"; value: unknown }
  | ({ kind: "threw" } & Thrown)
  | { kind: "not-data"; what: string }
  | { kind: "not-found" }
  | { kind: "out-of-time" }
  | { kind: "out-of-memory" }
  /** The call must be made again, with this kit. */
  | { kind: "needs"; kit: Kit }
  /** The machine was too busy for the call to get its CPU time. */
  | { kind: "starved" };

export interface Output {
  hasPrinted: boolean;
  printed: string;
  /** What stopped a top-level statement that was preparing something for the function. */
  setUpError?: Thrown;
}

export const NO_OUTPUT: Output = { hasPrinted: false, printed: "" };

/** An import that is refused throws an error of this name. Its message is what was asked for. */
export const FORBIDDEN = "ForbiddenImport";

export type Reply = Ending & Output & { cpuMilliseconds: number };

/** What a runner may ask of a context. Only numbers, and values of that context, are passed in. */
export interface Runtime {
  /** Starts to run the answer afresh. `compiled` is the value of its script. */
  load(compiled: unknown, printLimit: number): void;
  /** Runs one timer, if loading is waiting for it. */
  wake(): boolean;
  /** Throws what loading threw. */
  find(): unknown;
  apply(found: unknown, args: unknown): unknown;
  /** Lets go of the answer. This runs none of its code. */
  finish(): Output & { needs?: Kit };
}
