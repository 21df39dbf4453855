// All that threads need from Node or from a browser.
import type { Endpoint } from "comlink";

export interface Thread {
  /** Where messages to it are posted, and its own arrive. */
  port: Endpoint;
  /** Ends the thread, even in the middle of a loop. */
  end(): Promise<unknown> | void;
}

export interface Host {
  cores: number;
  /** The new thread calls `serveJob`. If it breaks down, `onFailure` is told why. */
  startThread(onFailure: (error: unknown) => void): Thread;
  /** Lets waiting events run, such as the one that stops a job. */
  pause(): Promise<unknown>;
  /** Only in a notebook. */
  cell?: {
    /** Fires when the learner next presses the stop button. */
    readonly interruption: AbortSignal;
    /** Adds text to the output of the running cell. */
    write(text: string): void;
    /** The text of a function from a cell, in a form that runs outside the notebook. */
    textOf(run: Function): string;
  };
}

const KEY = Symbol.for("backtracking-course.host");
let outsideCells: Host | undefined;

/** For what runs a notebook's cells. The link is a global, so every copy of the library sees it. */
export function installHost(host: Host): void {
  Reflect.set(globalThis, KEY, host);
}

/** For a plain program, which installs none. */
export function setDefaultHost(host: Host): void {
  outsideCells = host;
}

export function installedHost(): Host | undefined {
  return Reflect.get(globalThis, KEY) ?? outsideCells;
}
