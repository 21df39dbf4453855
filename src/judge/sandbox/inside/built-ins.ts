// Gives a context the same built-ins on every Node: what came after ES2025 is removed, and what
// this Node lacks asks for its kit when it is first touched.
import type { Kit } from "../protocol.js";
import { COMMON_MEMBERS, GLOBALS, MEMBERS } from "./es2025.js";

/** By owner, what each kit supplies. */
const SUPPLIES: [Kit, owner: string, names: string][] = [
  ["collections", "globalThis", "Iterator"],
  ["collections", "Iterator.prototype", MEMBERS["Iterator.prototype"]],
  ["collections", "Set.prototype", MEMBERS["Set.prototype"]],
  ["collections", "Map", "groupBy"],
  ["collections", "Object", "groupBy"],
  ["collections", "Promise", "try withResolvers"],
  ["collections", "RegExp", "escape"],
  ["float16", "globalThis", "Float16Array"],
  ["float16", "Math", "f16round"],
  ["float16", "DataView.prototype", "getFloat16 setFloat16"],
  ["clone", "globalThis", "structuredClone"],
  ["encoding", "globalThis", "TextEncoder TextDecoder atob btoa DOMException"],
  ["url", "globalThis", "URL URLSearchParams"],
];

const words = (text = ""): string[] => text.trim().split(/\s+/);

export function standardise(need: (kit: Kit) => never): void {
  const owners = ownersByName();
  const common = words(COMMON_MEMBERS);
  const supplied = SUPPLIES.flatMap(([, owner, names]) =>
    owner === "globalThis" ? words(names) : [],
  );
  for (const [name, owner] of owners) {
    const kept =
      name === "globalThis"
        ? [...words(GLOBALS), ...supplied, "console"]
        : [...common, ...words(MEMBERS[name])];
    for (const key of Object.getOwnPropertyNames(owner)) {
      if (!kept.includes(key)) Reflect.deleteProperty(owner, key);
    }
  }
  for (const [kit, ownerName, names] of SUPPLIES) {
    const owner = owners.get(ownerName)!;
    const touch = (): never => need(kit);
    for (const name of words(names).filter((each) => !Object.hasOwn(owner, each))) {
      Object.defineProperty(owner, name, { get: touch, set: touch, configurable: true });
    }
  }
  // Where these exist they cannot be removed, so they exist everywhere.
  for (const name of ["dispose", "asyncDispose"].filter((each) => !(each in Symbol))) {
    Object.defineProperty(Symbol, name, { value: Symbol(`Symbol.${name}`) });
  }
}

function ownersByName(): Map<string, object> {
  const { getPrototypeOf } = Object;
  const owners = new Map<string, object>();
  const globals = words(GLOBALS).map((name) => [name, Reflect.get(globalThis, name)]);
  for (const [name, value] of [...globals, ["TypedArray", getPrototypeOf(Int8Array)]]) {
    if (Object(value) !== value) continue;
    owners.set(name, value);
    if (value.prototype) owners.set(`${name}.prototype`, value.prototype);
  }
  // Node 20 has this, though not the global that leads to it.
  return owners.set("Iterator.prototype", getPrototypeOf(getPrototypeOf([].keys())));
}
