// Small random programs, each written twice: as cells, and as the one script that they must equal.
// The two differ only where a cell declares a name again, which a script does by assignment.
import { range, type Random } from "../../src/search/index.js";

export interface Program {
  cells: string[];
  script: string;
}

export const HELPER_MODULE = `
export let calls = 0;
export function twice(x) { calls++; return 2 * x; }
export const abs = Math.abs;
export default 7;
`;

export function randomProgram(random: Random): Program {
  const variables: string[] = [];
  /** Expressions that give a number. */
  const terms = ["1", "2", "3"];
  const functions: string[] = [];
  const redeclarable: string[] = [];
  const [cells, script]: string[][] = [[], []];
  let names = 0;
  // Every program draws on the same names, so each also replaces the declarations of the last.
  const pool = random.shuffled([
    "a",
    "b",
    "name",
    "window",
    "self",
    "crypto",
    "exports",
    "$",
    "_",
    "值",
  ]);
  const fresh = () => pool[names++] ?? `v${names}`;
  const variable = (name = fresh()) => (variables.push(name), terms.push(name), name);
  const constant = (name = fresh()) => (terms.push(name), name);

  function value(): string {
    const [x, y] = [random.pick(terms), random.pick(terms)];
    const forms = [x, `${x} + ${y}`, `${x} * 3 - ${y}`, `[${x}].map((a) => a + 1)[0]`];
    if (variables.length > 0) {
      const v = random.pick(variables);
      forms.push(
        `${v}++`,
        `({ ${v} }).${v}`,
        `((${v}: number) => ${v} * 2)(${x})`,
        `+\`\${${v}}\``,
      );
    }
    if (functions.length > 0) forms.push(`${random.pick(functions)}(${x})`);
    return `(${random.pick(forms)}) % 1000`;
  }

  const callable = (name = fresh()) => (functions.push(name), name);
  const target = () => random.pick(variables);

  // Each form is given its values first, so that it cannot use a name that it is itself declaring.
  const forms: ((x: string, y: string) => string)[] = [
    (x) => `let ${variable()}: number = ${x};`,
    (x, y) => `const ${constant()} = ${x}, ${constant()} = ${y};`,
    (x) => `var ${variable()} = ${x};`,
    (x, _, v = fresh()) => `let ${v}: number; ${variable(v)} = ${x};`,
    (x, y) => `let [${variable()}, , ${variable()} = ${y}] = [${x}, 0, undefined];`,
    (x, y, v = fresh(), rest = fresh()) => {
      terms.push(`${rest}.z`);
      return `const { ${constant(v)} = 5, k: [${constant()}], ...${rest} } = { ${v}: ${x}, k: [${y}], z: 4 };`;
    },
    (x) => `const [${constant()}] = new Set([${x}]);`,
    (x, _, v = variable()) =>
      `for (var ${v} = 0; ${v} < 3; ${v}++) { const inner = ${x}; if (inner > 9) break; }`,
    (x, _, v = target()) => `${v} += ${x};`,
    (x, y, v = target()) => `({ ${v} } = { ${v}: ${x} }); [${target()}] = [${y}];`,
    (x, _, v = target()) =>
      `{ let ${v} = 9; ${v}++; } try { throw ${x}; } catch (${v}) { console.log(${v}); }`,
    (x, _, f = callable()) =>
      `console.log(${f}(1)); function ${f}(p: number): number { return p + ${x}; }`,
    (x, _, f = callable()) =>
      `const ${f} = (p: number): number => p - ${x}; console.log(${f}.name);`,
    (x, _, f = callable()) =>
      `const ${f}: (p: number) => number = (() => { let own = 0; return (p) => (own += p + ${x}) % 1000; })();`,
    (x, y, C = `C${names++}`) => {
      terms.push(`new ${C}(2).get()`, `${C}.made`);
      return `class ${C} { static made: number = ${x}; #p: number; constructor(public q: number) { this.#p = ${C}.made++; } get(): number { return this.#p + this.q + ${y}; } }`;
    },
    (_x, _y, E = `E${names++}`) => {
      terms.push(`${E}.B`, `Object.keys(${E}).length`);
      return `enum ${E} { A${random.integer(1, 3)} = ${random.integer(1, 9)}, B }`;
    },
    (x, _, N = `N${names++}`) => {
      terms.push(`${N}.k`);
      return `namespace ${N} { export const k: number = ${x}; }`;
    },
    (_x, _y, all = fresh()) => {
      terms.push(`${all}.calls`);
      return `import ${constant()}, { calls as ${constant()}, twice as ${callable()} } from "./helper.mjs"; import * as ${all} from "./helper.mjs";`;
    },
    () => `import { abs as ${callable()} } from "./helper.mjs";`,
    (x) =>
      `const { ${constant(`w${names++}`)} } = await (Promise.resolve({ w${names - 1}: ${x} }));`,
    (x) => `${target()} = (await import("./helper.mjs")).twice(await Promise.resolve(${x}));`,
    (x, y) =>
      `rows: for await (const row of [${x}, Promise.resolve(${y})]) { if (row % 2) continue rows; ${target()} += row; }`,
    (x) => `if (await true) for (const each of await [${x}]) console.log(each, -await each);`,
    (x, y) =>
      `await Promise.all([1, 2].map(async (k) => { console.log(k, ${x}); await k; console.log(k, ${y}); }));`,
  ];

  const start = `let ${variable()} = 1;`;
  cells.push(start);
  script.push(start);
  for (let remaining = random.integer(6, 14); remaining > 0; remaining--) {
    if (random.fraction() < 0.2) {
      const again = redeclarable.length > 0 && random.fraction() < 0.7;
      const f = again ? random.pick(redeclarable) : fresh();
      const body = `(p: number): number { return p * ${random.integer(2, 9)} + ${target()}; }`;
      cells.push(random.pick([`function ${f}${body}`, `const ${f} = function ${body};`]));
      script.push(`${again ? "" : "let "}${f} = function ${body};`);
      if (!again) redeclarable.push(callable(f));
    } else if (random.fraction() < 0.1) {
      const [v, n] = [target(), random.integer(10, 99)];
      cells.push(`${random.pick(["let", "var"])} ${v} = ${n};`);
      script.push(`${v} = ${n};`);
    } else {
      const statement = `${random.pick(forms)(value(), value())} console.log(${value()});`;
      if (random.fraction() < 0.6) cells.push(statement);
      else cells[cells.length - 1] += `\n${statement}`;
      script.push(statement);
    }
  }
  const end = `console.log([${range(1, 4).map(value).concat(terms).join(", ")}].join());`;
  return { cells: [...cells, end], script: [...script, end].join("\n") };
}
