// What passes between the judge and the child that runs an answer: one line of JSON each way.

/** Code that few answers need, and that is loaded only for those. Each is a file in `kits/`. */
export type Kit = "assert" | "clone" | "collections" | "encoding" | "float16" | "printing" | "url";

export interface Request {
  /** The scripts that this child has not been sent yet, by name. */
  scripts: Record<string, string>;
  /** The names of scripts: those that go before the runtime, and the answer's. */
  kits: Kit[];
  answer: string;
  /** JavaScript that builds the list of arguments, so that they are made inside the context. */
  args: string;
  cpuMilliseconds: number;
  memoryBytes: number;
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
  /** `value` is in V8's serialisation format, as base64. */
  | { kind: "returned"; value: string }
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

export type Reply = Ending & Output & { cpuMilliseconds: number };

/** What the child may ask of a context. Only numbers, and values of that context, are passed in. */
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
