// What passes between the judge and the child that runs an answer: one line of JSON each way.

export interface Request {
  /** The compiled answer. It comes with the first request only. */
  script?: string;
  name: string;
  /** JavaScript that builds the list of arguments, so that they are made inside the context. */
  args: string;
  cpuMilliseconds: number;
  /** Run in the context of the last call, if that was warm too and went well. */
  isWarm: boolean;
  /** If not, the child does not watch the clock, and the judge kills it if it takes long. */
  isWatched: boolean;
}

export type Ending =
  /** `value` is in V8's serialisation format, as base64. */
  | { kind: "returned"; value: string }
  | { kind: "threw"; error: string; stack: string }
  | { kind: "not-data"; what: string }
  | { kind: "not-exported" }
  | { kind: "out-of-time" }
  /** The machine was too busy for the call to get its CPU time. */
  | { kind: "starved" };

export type Reply = Ending & { cpuMilliseconds: number; printed: string };
