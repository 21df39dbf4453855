// Runs inside a context, before the answer: it makes the JavaScript that docs/homework.md states.
// The files of this folder are bundled into one script, and may use nothing from Node.
import { Random } from "../../../search/random.js";
import type { Kit, RecordingKit, RecordingLimits, Runtime, Thrown } from "../protocol.js";
import { standardise } from "./built-ins.js";
import { clockGlobals, Timers } from "./clock.js";
import { countBuffers } from "./memory.js";
import { Modules, type Compiled } from "./modules.js";

/** What the kits that are no globals leave for this file. */
interface Kits {
  assertKit?: object;
  recordingKit?: RecordingKit;
  printingKit?(write: (text: string) => void): object;
}

/**
 * These two are all that comes from outside the context, and must never reach the answer. `onPrint`
 * hears each piece of output, or "" once for output that is not kept.
 */
export function furnish(
  fitsInMemory: (newBytes: number) => boolean,
  onPrint?: (text: string) => void,
): Runtime {
  const { assertKit, printingKit, recordingKit } = globalThis as Kits;
  const { apply } = Reflect;
  const timers = new Timers();
  let modules: Modules | undefined;
  let recording: RecordingLimits | undefined;
  let random: Random;
  let limit = 0;
  let state = newState();

  function need(kit: Kit): never {
    state.needs ??= kit;
    throw new Error(`The call starts again, with the kit "${kit}".`);
  }

  function write(text: string): void {
    if (state.printed.length > limit) throw new Error("The output is full.");
    const kept = `${text.slice(0, limit + 1)}`;
    state.printed += kept;
    onPrint?.(kept);
  }

  function noteSetUpError(error: unknown): void {
    notePrinting();
    state.setUpError ??= describeThrown(error);
  }

  function notePrinting(): void {
    if (!state.hasPrinted) onPrint?.("");
    state.hasPrinted = true;
  }

  standardise(need);
  countBuffers(fitsInMemory);
  recordingKit?.prepare();
  for (const name of Object.keys(console)) Reflect.set(console, name, notePrinting);
  Object.assign(console, printingKit?.(write));
  Object.assign(globalThis, clockGlobals(timers), { global: globalThis });
  Math.random = () => random.fraction();
  // Node would hand this hook objects from outside the context.
  Object.defineProperty(Error, "prepareStackTrace", { value: undefined, writable: false });
  Object.defineProperty(globalThis, "Error", { writable: false, configurable: false });

  return {
    load(compiled, printLimit) {
      limit = printLimit;
      recording = recordingKit && (compiled as Compiled).recording;
      random = new Random("Math.random");
      modules = new Modules(compiled as Compiled, {
        assert: () => assertKit ?? need("assert"),
        noteSetUpError,
      });
    },
    wake: () => modules!.isLoading && timers.runNext(),
    find: () => modules!.find(),
    apply(found, args) {
      if (!recording) return apply(found as () => unknown, undefined, args as unknown[]);
      return recordingKit!.record(
        () => apply(found as () => unknown, undefined, args as unknown[]),
        recording,
      );
    },
    finish() {
      modules = undefined;
      timers.waiting = [];
      const finished = state;
      state = newState();
      return finished;
    },
  };
}

/** Every field is its own, so that reading one never reaches a prototype. */
function newState(): ReturnType<Runtime["finish"]> {
  return { hasPrinted: false, printed: "", setUpError: undefined, needs: undefined };
}

export function describeThrown(thrown: unknown): Thrown {
  try {
    const [error, stack] = [String(thrown), String((thrown as Error | undefined)?.stack)];
    return { error: `${error.slice(0, 500)}`, stack: `${stack.slice(0, 10_000)}` };
  } catch {
    return { error: "a value that cannot be shown", stack: "" };
  }
}
