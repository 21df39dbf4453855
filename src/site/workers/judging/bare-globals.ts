// Makes a worker's global scope as bare as a new context in Node.
import { GLOBALS } from "../../../judge/sandbox/inside/es2025.js";

/** A new context has these too. The kits need them, and the runtime then removes or replaces them. */
const FOR_KITS = ["console", "Atomics", "FinalizationRegistry"];

/** Most of what a worker has, such as `fetch` and `indexedDB`, is on its global's prototypes. */
export function removeBrowserGlobals(): void {
  const kept = new Set([...GLOBALS.split(/\s+/), ...FOR_KITS]);
  let owner: object = globalThis;
  for (; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!kept.has(name)) Reflect.deleteProperty(owner, name);
    }
  }
}

/** Each kind of function has a constructor of its own, which any such function leads to. */
export function forbidCodeFromText(): void {
  const samples = [() => {}, async () => {}, function* () {}, async function* () {}];
  for (const prototype of samples.map(Object.getPrototypeOf)) {
    const value = Object.assign(refuser(prototype.constructor.name), { prototype });
    Object.defineProperty(prototype, "constructor", { value });
  }
  Object.assign(globalThis, { eval: refuser("eval"), Function: Function.prototype.constructor });
}

function refuser(name: string): () => never {
  const refuse = function (): never {
    throw new EvalError("Code generation from strings disallowed for this context");
  };
  return Object.defineProperty(refuse, "name", { value: name });
}
