// V8's limit on the heap does not count typed arrays, so their constructors keep the count.

/** Memory is measured each time that this much more has been asked for. */
const STEP_BYTES = 2 ** 20;

type Constructor = new (a?: unknown, b?: unknown, c?: unknown) => { byteLength: number };

/** `fitsInMemory` comes from outside the context, so not even an error of its may get out. */
export function countBuffers(fitsInMemory: (newBytes: number) => boolean): void {
  let unmeasured = 0;

  function charge(bytes: number): void {
    unmeasured += bytes;
    if (unmeasured < STEP_BYTES) return;
    const newBytes = unmeasured;
    unmeasured = 0;
    let fits = true;
    try {
      fits = fitsInMemory(newBytes);
    } catch {
      // The stack is full. Memory is measured again when the call ends.
    }
    if (!fits) throw new RangeError("Out of memory.");
  }

  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!/^ArrayBuffer$|(8|8Clamped|32|64|nt16)Array$/.test(name)) continue;
    const Native: Constructor = Reflect.get(globalThis, name);
    const Counted = function (a: unknown, b: unknown, c: unknown): object {
      const made: InstanceType<Constructor> =
        new.target === Counted
          ? new Native(a, b, c)
          : Reflect.construct(Native, [a, b, c], new.target);
      // With an offset, it is only a view of a buffer that has been counted.
      if (typeof b !== "number") charge(made.byteLength);
      return made;
    };
    Object.setPrototypeOf(Counted, Native);
    Object.defineProperties(Counted, {
      name: { value: name },
      prototype: { value: Native.prototype },
    });
    // `slice`, `map` and `filter` make their results through this.
    Native.prototype.constructor = Counted;
    Reflect.set(globalThis, name, Counted);
  }
}
