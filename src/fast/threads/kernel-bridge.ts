// How library code reaches the kernel that is running it. The link is a global, so that it works
// for any copy of the library that a cell may have loaded.

/** One output in several forms, by MIME type. The front end shows the richest that it knows. */
export type MimeBundle = Record<string, unknown>;

export interface Bridge {
  display(data: MimeBundle, metadata: object): void;
  /** Fires when the learner next interrupts the kernel. */
  readonly interruption: AbortSignal;
}

const KEY = Symbol.for("backtracking-course.kernel");

export function installBridge(bridge: Bridge): void {
  Object.defineProperty(globalThis, KEY, { value: bridge });
}

/** Undefined outside a notebook. */
export function kernelBridge(): Bridge | undefined {
  return Reflect.get(globalThis, KEY);
}
