// Small random programs that declare `main`, and say what they do by calling `log`. All of them end.
import { range, type Random } from "../../../dist/search/index.js";

interface Context {
  numbers: string[];
  variables: string[];
  kind: "plain" | "generator" | "async";
  loops: string[];
  depth: number;
}

export function randomFunctions(random: Random): string {
  let names = 0;
  const fresh = (stem: string) => `${stem}${names++}`;
  const functions: string[] = [];
  const choose = (forms: (() => string)[]) => random.pick(forms)();
  const deeper = (at: Context, more: Partial<Context> = {}) => ({
    ...at,
    depth: at.depth - 1,
    ...more,
  });
  const inside = (at: Context, name: string, kind: Context["kind"] = "plain") =>
    deeper(at, {
      numbers: [...at.numbers, name],
      variables: [...at.variables, name],
      kind,
      loops: [],
    });

  function value(at: Context): string {
    if (at.depth <= 0) return random.pick(at.numbers);
    const x = () => value(deeper(at));
    const p = fresh("p");
    const body = (kind?: Context["kind"]) => `{ ${block(inside(at, p, kind))} return ${p}; }`;
    const forms = [
      () => random.pick(at.numbers),
      () => `(${x()} + ${x()}) % 97`,
      () => `(log(${x()}), ${random.pick(at.variables)}++)`,
      () => `(${x()} % 2 ? ${x()} : ${x()})`,
      () => `[${x()}, 2].map((${p}) => ${value(inside(at, p))})[1]`,
      () => `((${p}) => ({ ${p} }))(${x()}).${p}`,
      () => `[3, 1, ${x()}].sort((a, b) => (log(a), a - b))[0]`,
      () => `((${p} = ${random.pick(at.numbers)}) => ${body()})()`,
      () =>
        `(function (${p}, get = () => ${p}) { ${p}++; return get() + arguments.length; })(${x()})`,
      () =>
        `(function self(${p}) { return ${p} > 0 ? self(${p} - 1) + 1 : self.length; })(${x()} % 3)`,
      () => `[...(function* (${p}) ${body("generator")})(${x()})].length`,
      () => `(([a = 4]) => a)((function* (${p}) ${body("generator")})(1))`,
      () => `({ k: 3, get twice() { return this.k * 2; }, m(${p}) ${body()} }).m(${x()})`,
      () => `new Derived(${x()}).grown(${x()})`,
      () => `memoised(${x()} % 6)`,
      () => `watched.anything`,
      () => `log(String((${p}) => { for (;;) if (${p}) return () => ${p}; })) ?? 1`,
      () => `(() => (a) => a)()(() => 1).name.length`,
      ...functions.map((name) => () => `${name}(${x()})`),
    ];
    if (at.kind === "generator")
      forms.push(
        () => `((yield ${x()}) ?? 5)`,
        () => `((yield* [${x()}]) ?? 6)`,
        () => `((yield) ?? 7)`,
      );
    if (at.kind === "async")
      forms.push(
        () => `(await ${x()})`,
        () => `(await (async (${p}) => ${body("async")})(${x()}))`,
      );
    return choose(forms);
  }

  function block(outer: Context): string {
    const at = { ...outer, numbers: [...outer.numbers], variables: [...outer.variables] };
    return range(1, random.integer(1, 3))
      .map(() => statement(at))
      .join("\n");
  }

  function statement(at: Context): string {
    const x = () => value(deeper(at));
    if (at.depth <= 0) return `log(${x()});`;
    const [v, label] = [fresh("v"), fresh("loop")];
    const declared = (text: string) => (at.numbers.push(v), at.variables.push(v), text);
    const inner = () => `{ ${block(deeper(at))} }`;
    const loop = () =>
      `{ ${block(deeper(at, { numbers: [...at.numbers, v], loops: [...at.loops, label] }))} }`;
    const forms = [
      () => declared(`${random.pick(["let", "var"])} ${v} = ${x()};`),
      () => declared(`let { a: [${v}] } = { a: [${x()}] };`),
      () => `${random.pick(at.variables)} = ${x()};`,
      () => `list.push(${x()}); log(list.length);`,
      () => `if (${x()} % 2) log(${x()}); else if (${x()} % 3) ${inner()} else;`,
      () => `${label}: for (let ${v} = 0; ${v} < 2; ${v}++) ${loop()}`,
      () => `${label}: for (const ${v} of [${x()}, 1]) ${loop()}`,
      () => `let ${v} = 0; ${label}: do ${loop()} while (++${v} < 2);`,
      () => `let ${v} = 0; for (;;) if (++${v} > 2) break;`,
      () => `for (const ${v} in { a: 1 }) log(${v});`,
      () =>
        `switch (${x()} % 3) { case 0: let ${v} = 1; log(${v}); case 1: ${inner()} break; default: log(-1); }`,
      () => `try ${inner()} catch (error) { log(String(error)); } finally ${inner()}`,
      () => `if (${x()} % 9 === 0) throw ${random.pick(['new RangeError("nine")', "9"])};`,
      () =>
        `if (${x()} % 11 === 0) ${random.pick(["list.none.at(0)", "list.none()", "[...list.length]", `{ ${v}; let ${v}; }`])};`,
      () => `if (${x()} % 4 === 0) return ${x()};`,
      () => `log(${v}(${x()})); function ${v}(q) { ${block(inside(at, "q"))} return q; }`,
      () => `{ log(2); { const total = 1; log(total); } }`,
      ...at.loops.map(
        (name) => () => `if (${x()} % 2) ${random.pick(["break", "continue"])} ${name};`,
      ),
    ];
    if (at.kind === "async") {
      const racer = () => `(async (q) => { ${block(inside(at, "q", "async"))} })(1)`;
      forms.push(
        () => `log((await Promise.allSettled([${racer()}, ${racer()}, ticks()])).length);`,
        () =>
          `for await (const ${v} of (async function* () { yield 1; log(0); yield* [2]; })()) log(${v});`,
      );
    }
    return choose(forms);
  }

  const top: Context = {
    numbers: ["1", "2", "total"],
    variables: ["total"],
    kind: "plain",
    loops: [],
    depth: 4,
  };
  const declarations = range(1, 2).map(() => {
    const name = fresh("f");
    const body = `{ ${block(inside(deeper(top), "n"))} return n; }`;
    functions.push(name);
    return random.pick([`function ${name}(n: number) ${body}`, `const ${name} = (n) => ${body};`]);
  });
  const kind = random.pick(["plain", "plain", "async"] as const);
  const main = `${kind === "async" ? "async " : ""}function main() { ${block({ ...top, kind })} return ${value({ ...top, kind })}; }`;
  return [SHARED, ...declarations, main].join("\n");
}

const SHARED = `
let total = 1;
const list = [], logged = [];
const log = (value) => void logged.push(value);
const watched = new Proxy({}, new Proxy({}, { get: (_, trap) => (log(trap), () => 1) }));
const memoised = ((seen) => (n) => (seen[n] ??= n < 2 ? n : memoised(n - 1) + memoised(n - 2)))({});
async function ticks() { for (let i = 0; i < 6; i++) log(await "tick"); }
class Base { #size; constructor(size) { this.#size = size; } grown(by) { return (this.#size += by); } get loud() { return log("getter"); } }
class Derived extends Base { twice = () => 2; constructor(n) { log(n); super(n); } grown(by) { return super.grown(by) * this.twice(); } }`;
