// What to do on several threads, and how.

export interface Task<Input, Output, Shared = undefined> {
  /**
   * The URL of a JavaScript module that exports `run` under its own name. Without it, the threads
   * get only the text of `run`, which may then use nothing from outside itself.
   */
  module?: string | URL;
  /** Inputs and outputs are copied between threads, so they must be plain data. */
  run(input: Input, shared: Shared): Output;
  /** Data that every call needs. Each thread gets one copy. */
  shared?: Shared;
  /** One input may take long, so none is tried on the calling thread, which it would block. */
  isSlow?: boolean;
  /** Stands in for `run` on the calling thread. If it gives up, the job moves to other threads. */
  tryBriefly?(input: Input, shared: Shared): { output: Output } | "too slow";
}

export interface ParallelOptions {
  /** The most threads to use. The default is one for each core. */
  threads?: number;
  /** Stops every thread, and rejects with the reason. In a cell, so does the stop button. */
  signal?: AbortSignal;
  /** Called as parts of the job are finished, and a few times a second while threads work. */
  onProgress?(done: number, total: number): void;
}

export interface BatchOptions<Output> extends ParallelOptions {
  /** Called with each run of outputs, in order, as soon as all before it are known. */
  onOutputs?(outputs: Output[]): void;
}

/** The library's own solvers are built into every thread, so they need no module. */
export type Solver = "connect-four" | "cover" | "queens" | "sudoku";

/** Where a thread finds the function to run. */
export type Code =
  { solver: Solver } | { module: string; name: string } | { text: string; name: string };

/** A task, in the form that the library's solvers give and a pool takes. */
export interface Job<Input, Output, Shared> extends Omit<
  Task<Input, Output, Shared>,
  "module" | "run"
> {
  code: Code;
  /** Each `beat` calls `onBeat` on the calling thread, even in the middle of a slow input. */
  run(input: Input, shared: Shared, beat: () => void): Output;
  onBeat?(): void;
}

/** What a pool may ask of a thread. */
export interface ThreadSide {
  load(code: Code, shared: unknown): Promise<void>;
  /** An error is returned, not thrown, since a copy keeps its class only in that way. */
  runSlice(inputs: unknown[]): { outputs: unknown[] } | { error: unknown };
}

/** The one message that a thread sends unasked. */
export const BEAT = "beat";
