// What `traceCalls` records of a run. It is plain data, apart from `value`.

export type Primitive = number | string | boolean | bigint | null | undefined;

/**
 * A value as it was at one step. A snapshot never changes, and the next step has the very same
 * snapshot (`===`) if nothing in the value has changed.
 */
export type Snapshot = Primitive | Collection | Opaque;

export interface Collection {
  /** A typed array is a list, and an instance of a class is an object. */
  kind: "list" | "set" | "map" | "object";
  /** The same for all snapshots of one object. Two variables with one `id` share that object. */
  id: number;
  /** Its class, unless that is Array, Set, Map or Object. */
  className?: string;
  /** How many items it has. A large collection keeps only the first ones in `items`. */
  size: number;
  items: Snapshot[];
  /** For a map or an object, the key of each item. */
  keys?: Snapshot[];
}

/** What is not looked into: a function, an error, a proxy, a getter, a list inside itself. */
export interface Opaque {
  kind: "opaque";
  id: number;
  text: string;
}

export interface Variable {
  name: string;
  /** An enclosing variable belongs to a function around this one. */
  scope: "local" | "enclosing" | "top-level";
  value: Snapshot;
}

/** A cell, such as `In[3]`, or a file, as the reader wrote it. */
export interface Source {
  name: string;
  text: string;
}

export interface RecordedFunction {
  /** For a function with no name, words such as `every callback`. */
  name: string;
  isAnonymous: boolean;
  parameters: string[];
  /** An index in `sources`. */
  source: number;
  /** Lines count from 1. */
  firstLine: number;
  lastLine: number;
}

export interface RecordedCall {
  name: string;
  /** An index in `functions`. */
  function: number;
  /** One for each of the function's `parameters`, as they were when the call began. */
  args: Snapshot[];
  /** An index in `calls`. It is absent if the function given to `traceCalls` made the call. */
  parent?: number;
  /** Indexes in `steps`. A call that had not ended when the recording did has no `lastStep`. */
  firstStep: number;
  lastStep?: number;
  ending?: "returned" | "threw";
  /** What it returned or threw. */
  result?: Snapshot;
}

export interface Step {
  /** At a "line" or a "loop" step, the line is about to run. A "loop" step is at a loop's head. */
  kind: "call" | "line" | "loop" | "yield" | "return" | "throw";
  /** An index in `calls`. It is absent for a line of the function given to `traceCalls`. */
  call?: number;
  /** An index in `sources`. */
  source: number;
  line: number;
  /** Locals first. A variable that holds a function is left out, unless it is a parameter. */
  variables: Variable[];
  /** What is yielded, returned or thrown. */
  value?: Snapshot;
}

/** A sign of one of the classic slips. */
export interface Observation {
  kind: "stored-then-changed" | "not-undone" | "repeats-ancestor";
  /** An index in `steps`. */
  step: number;
  sentence: string;
}

export interface Recording<Value = unknown> {
  /** What the run returned. It is undefined if the run threw or was stopped. */
  value: Value;
  /** In the order in which they began. */
  calls: RecordedCall[];
  /** The sentences of the `observations`. */
  notes: string[];
  observations: Observation[];
  steps: Step[];
  functions: RecordedFunction[];
  sources: Source[];
  /** Says at which limit the recording was cut, if it was. */
  cut?: string;
  /** What the run threw, as text, if it did. */
  error?: string;
}

export function isCollection(snapshot: Snapshot): snapshot is Collection {
  return typeof snapshot === "object" && snapshot !== null && snapshot.kind !== "opaque";
}
