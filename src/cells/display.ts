// How library code puts something in the output of the cell that is running it. The link is a
// global, so that it works for any copy of the library that a cell may have loaded.
import type { Display, MimeBundle } from "./outputs.js";

const KEY = Symbol.for("backtracking-course.display");

export function sendDisplaysTo(receive: (display: Display) => void): void {
  Reflect.set(globalThis, KEY, receive);
}

/** Outside a notebook, prints the plain-text form. */
export function display(data: MimeBundle, metadata: object = {}): void {
  const receive = Reflect.get(globalThis, KEY);
  if (receive) receive({ data, metadata });
  else console.log(data["text/plain"]);
}
