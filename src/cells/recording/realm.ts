// Prepares the globals of a thread or a context in which instrumented code will run.
import { ADDED, END_OF_ADDED, RECORDER, type Listener } from "./protocol.js";

const proxies = new WeakSet<object>();
let isPrepared = false;

export function prepareRealm(): void {
  if (isPrepared) return;
  isPrepared = true;
  listen(undefined);
  hideAddedText();
  noteProxies();
}

export function listen(listener: Listener | undefined): void {
  // An engine treats a global that has never changed as a constant, so this one is made anew.
  Reflect.deleteProperty(globalThis, RECORDER);
  Object.defineProperty(globalThis, RECORDER, { value: listener, configurable: true });
}

export function currentListener(): Listener | undefined {
  return Reflect.get(globalThis, RECORDER);
}

/** Looking into a proxy would run the reader's code. */
export function isProxy(value: object): boolean {
  return proxies.has(value);
}

function hideAddedText(): void {
  const { prototype } = Function;
  prototype.toString = new Proxy(prototype.toString, {
    apply: (toString, self) => withoutAdded(Reflect.apply(toString, self, [])),
  });
}

function withoutAdded(text: string): string {
  const [start, ...rest] = text.split(ADDED);
  let [kept, depth] = [start, 0];
  for (const part of rest) {
    const pieces = part.split(END_OF_ADDED);
    depth += 2 - pieces.length;
    if (depth === 0) kept += pieces.at(-1);
  }
  return kept;
}

/** JavaScript has no test for a proxy, so each is noted as it is made. */
function noteProxies(): void {
  const noted = (proxy: object): object => (proxies.add(proxy), proxy);
  Proxy.revocable = new Proxy(Proxy.revocable, {
    apply(revocable, self, args) {
      const made = Reflect.apply(revocable, self, args);
      noted(made.proxy);
      return made;
    },
  });
  globalThis.Proxy = new Proxy(Proxy, {
    construct: (plain, args) => noted(Reflect.construct(plain, args)),
  });
}
