import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { confinedCommands } from "../../dist/judge/node/host/confinement.js";
import { runtimeScript } from "../../dist/judge/node/host/scripts.js";
import { folderWith, root } from "../support/project.js";
import { exercise, outcomeOf, sandboxFor } from "../support/sandbox.js";

test("any data goes in and comes out unchanged", async () => {
  const sandbox = sandboxFor("export const f = (x: unknown) => x");
  const key = fc.string().filter((name) => name !== "__proto__");
  const data = fc.anything({
    key,
    withBigInt: true,
    withMap: true,
    withSet: true,
    withUnicodeString: true,
  });
  await fc.assert(
    fc.asyncProperty(data, async (value) => {
      expect((await sandbox.call("f", [value])).value).toEqual(value);
    }),
  );
});

test.each([
  ["a type error in code that runs", `export function f(): number { return "1" }`, "1"],
  [
    "an allowed import",
    `import { range } from "backtracking-course"; export const f = () => range(1, 2)`,
    [1, 2],
  ],
  [
    "an import of types",
    `import { Problem } from "backtracking-course"; export const f = (p?: Problem<1>) => 1`,
    1,
  ],
  [
    "structuredClone",
    "export const f = () => structuredClone({ a: new Set([1]) })",
    { a: new Set([1]) },
  ],
  [
    "timing and printing",
    "export function f() { console.time(); console.error(performance.now()); return 1 }",
    1,
  ],
  [
    "a flood of output",
    "export function f() { for (let i = 0; i < 1e6; i++) console.log(i); return 1 }",
    1,
  ],
  [
    "changed prototypes",
    "(Object.prototype as any).toJSON = () => 0; JSON.stringify = () => ''; export const f = () => [1]",
    [1],
  ],
  ["a forgotten promise", "Promise.reject(1); export const f = () => 1", 1],
])("%s does no harm", async (_, source, value) => {
  expect(await outcomeOf(source)).toMatchObject({ value });
});

test("no call sees what an earlier one left", async () => {
  const sandbox = sandboxFor(
    "let n = 0; export const f = () => ++n + (Math.seen = (Math.seen ?? 0) + 1)",
  );
  const calls = await Promise.all([sandbox.call("f", []), sandbox.call("f", [])]);
  expect(calls.map(({ value }) => value)).toEqual([2, 2]);
});

test("a warm call gets its whole time limit, and no more", async () => {
  const source =
    "export function f(ms) { for (const end = Date.now() + ms; Date.now() < end; ); return ms }";
  expect((await sandboxFor(source).call("f", [300], true)).value).toBe(300);
  await expect(
    sandboxFor(source, { cpuMilliseconds: 100 }).call("f", [Infinity], true),
  ).rejects.toMatchObject({ verdict: "time-limit" });
});

test("warm calls share their globals, but not the answer's own variables", async () => {
  const sandbox = sandboxFor(
    "let n = 0; export const f = () => [++n, Math.seen = (Math.seen ?? 0) + 1]",
  );
  const calls = await Promise.all(
    [true, true, false].map((isWarm) => sandbox.call("f", [], isWarm)),
  );
  expect(calls.map(({ value }) => value)).toEqual([
    [1, 1],
    [1, 2],
    [1, 1],
  ]);
});

test.each([
  "export function f() { for (;;); }",
  "for (;;); export function f() {}",
  "export function f() { (async () => { for (;;) await 0 })(); return 1 }",
  "export const f = () => ({ get x() { for (;;); } })",
  "export function f() { throw { toString() { for (;;); } } }",
])("time limit: %s", async (source) => {
  expect(await outcomeOf(source, { cpuMilliseconds: 100 })).toMatchObject({
    verdict: "time-limit",
  });
});

test.each([
  "new Array(1e5).fill(0.5)",
  "new Uint8Array(1e7).fill(1)",
  "new Uint8Array(1e3).slice()",
])("hoarding %s costs that call alone", async (item) => {
  const sandbox = sandboxFor(
    `export function f(hog) { const all = []; while (hog) all.push(${item}); return 1 }`,
  );
  await expect(sandbox.call("f", [true])).rejects.toMatchObject({ verdict: "memory-limit" });
  expect((await sandbox.call("f", [false])).value).toBe(1);
});

describe("memory is charged to the call that uses it", () => {
  const typed = (megabytes: number) => `new Int32Array(${megabytes * 2 ** 18})`;
  const lists = (megabytes: number) =>
    `Array.from({ length: ${megabytes} }, () => new Array(2 ** 17).fill(0.5))`;
  const top = (made: string) => `const table = ${made}; export const f = () => table.length > 0`;
  const local = (made: string) => `export const f = () => [${made}].length > 0`;
  const verdicts = async (source: string) => {
    const sandbox = sandboxFor(source, { memoryMegabytes: 128 });
    const outcomes = [true, true, true, false, false].map((isWarm) =>
      sandbox.call("f", [], isWarm).then(
        ({ value }) => value,
        ({ verdict }) => verdict,
      ),
    );
    return [...new Set(await Promise.all(outcomes))];
  };

  test.each([
    top(typed(100)),
    local(typed(100)),
    top(lists(100)),
    local(lists(100)),
    `export function f() { for (let i = 0; i < 20; i++) ${typed(50)}; return true }`,
    `const table = ${typed(100)}; Promise.reject(() => table); export const f = () => true`,
  ])("within the limit: %s", async (source) => {
    expect(await verdicts(source)).toEqual([true]);
  });

  test.each([
    top(typed(190)),
    local(typed(190)),
    top(lists(190)),
    local(lists(190)),
    local(`${typed(70)}, ${typed(70)}`),
    top(`[${typed(70)}, ${lists(70)}]`),
    `export function f() { try { ${typed(190)} } catch {} return true }`,
  ])("past it: %s", async (source) => {
    expect(await verdicts(source)).toEqual(["memory-limit"]);
  });
});

test.each([
  [
    "type A = 1;\n\nexport function f(x: any) {\n  console.log('before');\n  return x.y;\n}",
    { verdict: "runtime-error", where: { line: 5, text: "return x.y;" } },
  ],
  [
    "export const f = (): number => 1 + f()",
    { verdict: "runtime-error", message: expect.stringContaining("call stack") },
  ],
  [
    "export const f = () => process.exit(0)",
    { verdict: "runtime-error", message: "ReferenceError: process is not defined" },
  ],
  [
    "export const f = () => range(1, 2)",
    { hint: expect.stringContaining("import { range } from") },
  ],
  ["export function f() {\n", { message: expect.stringContaining("closing bracket") }],
  ["export function f() { undeclared = 1 }", { verdict: "runtime-error" }],
  ["export const f = () => new Function('return 1')()", { verdict: "runtime-error" }],
  ["export const f = async () => 1", { verdict: "wrong-answer", message: "f returned a Promise." }],
  ["export const f = () => () => 1", { verdict: "wrong-answer" }],
  [
    "export function g() {}",
    { verdict: "compile-error", message: expect.stringContaining("export function f") },
  ],
  ["", { verdict: "compile-error" }],
  ["\nexport function f( {", { verdict: "compile-error", where: { line: 2 } }],
])("%j is told what is wrong", async (source, expected) => {
  expect(await outcomeOf(source)).toMatchObject(expected);
});

test.each([
  ["brackets", "(".repeat(900_000), /nested only 200 deep/],
  ["operators", `${"!".repeat(900_000)}1`, /only 100,000 tokens/],
  ["regular expressions", "/(?i:a)/;".repeat(1000), /only 1,000 characters/],
])("%s that would overwhelm the compiler are refused first", async (_, source, message) => {
  const [refused, beside] = await Promise.allSettled([
    sandboxFor(source).call("f", []),
    sandboxFor("export const f = () => 1").call("f", []),
  ]);
  expect(refused).toMatchObject({ reason: { message: expect.stringMatching(message) } });
  expect(beside).toMatchObject({ value: { value: 1 } });
});

describe("imports", () => {
  const folder = folderWith({ "secret.json": '"the secret"' });
  const secret = join(folder, "secret.json");

  test.each([
    [`import { queens } from "backtracking-course"; export const f = queens`, "queens"],
    [`import fs from "node:fs"; export const f = () => fs`, "node:fs"],
    [`export const f = () => require("child_process")`, "child_process"],
    [`export * from "library"`, "library"],
    [`import text from ${JSON.stringify(secret)}; export const f = () => text`, secret],
  ])("%s is refused by name", async (source, name) => {
    expect(await outcomeOf(source)).toMatchObject({
      verdict: "compile-error",
      message: expect.stringContaining(`"${name}" is forbidden`),
    });
  });

  test("a computed path bundles no file, and a namespace holds only what is allowed", async () => {
    const computed = `export const f = (name = "package") => require("./" + name + ".json")`;
    expect(await outcomeOf(computed)).toMatchObject({ verdict: "compile-error" });
    const all = `import * as all from "backtracking-course"; export const f = () => Object.keys(all)`;
    expect(await outcomeOf(all)).toMatchObject({ value: ["range"] });
  });
});

test("the library's engine searches inside the context", async () => {
  const source = `import { explore, queens } from "backtracking-course";
    export const f = () => [8, 12].map((n) => explore(queens(n)).stats.solutions)`;
  const settings = { imports: ["explore", "queens"], cpuMilliseconds: 20_000 };
  expect(await outcomeOf(source, settings)).toMatchObject({ value: [92, 14_200] });
});

test("the context has nothing of Node's", async () => {
  const source = `export const f = () => ["process", "require", "fetch", "Atomics"]
    .filter((name) => name in globalThis)`;
  expect(await outcomeOf(source)).toMatchObject({ value: [] });
});

test("all that the answer can reach belongs to its own context", async () => {
  const source = `import assert from "node:assert";
    export function f() {
      const caught = [];
      const attempt = (deed) => { try { deed() } catch (error) { caught.push(error) } };
      // Memory is measured outside the context. Here that happens with the stack all but full.
      let tries = 0;
      const down = () => { attempt(down); if (tries++ < 300) attempt(() => new Uint8Array(2 ** 20)) };
      down();
      const seen = new Set([globalThis, assert, module, require, import("node:fs"), ...caught]);
      for (const each of seen) {
        const parts = Object.values(Object.getOwnPropertyDescriptors(each)).flatMap(Object.values);
        for (const part of [...parts, Object.getPrototypeOf(each)]) if (Object(part) === part) seen.add(part);
      }
      const isForeign = (each) => 
        "valueOf" in each && !(each instanceof Object) && each !== Object.prototype;
      return [seen.size > 500, caught.length > 0, [...seen].filter(isForeign).length];
    }`;
  expect(await outcomeOf(source)).toMatchObject({ value: [true, true, 0] });
});

test.each([
  ["win32", 15.625, 2],
  ["win32", 0, 2],
  ["linux", 15.625, 15.625],
])("on %s, a short call whose CPU clock reads %d ms took %d", async (platform, reading, time) => {
  const clocks = `Object.defineProperty(process, "platform", { value: "${platform}" });
    process.cpuUsage = () => ({ user: ${reading * 1000}, system: 0 });
    process.hrtime.bigint = ((now) => () => (now += 2_000_000n))(0n);`;
  const script = `({ name: "f", files: [["", async (link) => link.offer(() => () => 1)]] })`;
  const scripts = { runtime: await runtimeScript(), script };
  const limits = { cpuMilliseconds: 60_000, memoryBytes: 1e8, printLimit: 0 };
  const request = { scripts, kits: [], answer: "script", args: "[]", ...limits };
  const program = confinedCommands(exercise)[0].words.at(-1);
  const { stdout } = spawnSync(process.execPath, ["--eval", clocks + program], {
    input: `${JSON.stringify(request)}\n`,
    encoding: "utf8",
  });
  expect(JSON.parse(stdout.split("\n")[1])).toMatchObject({
    kind: "returned",
    cpuMilliseconds: time,
  });
});

describe("the layers around the context, with plain Node code in the child's place", () => {
  const all = confinedCommands(exercise);
  const commands = all.map(({ words }) => words);
  const run = ([program, ...args]: string[], code: string) =>
    spawnSync(program, [...args.slice(0, -1), code], { encoding: "utf8", env: {} }).stdout.trim();
  const attempt = (code: string) =>
    `try { ${code}; console.log("done") } catch { console.log("refused") }`;
  /** The jail without Node's permissions, if it works on this machine. */
  const alone = (name: string) =>
    all
      .filter(({ jail, words }) => jail === name && run(words, "console.log(1)") === "1")
      .map(({ words }) => words.filter((flag) => !flag.endsWith("-permission")))[0];

  test("Node's permissions stop files and processes", () => {
    const folder = folderWith({ "secret.txt": "secret" });
    const [secret, made] = ["secret.txt", "made.txt"].map((name) =>
      JSON.stringify(join(folder, name)),
    );
    const deeds = [
      `fs.readFileSync(${secret})`,
      `fs.writeFileSync(${made}, "")`,
      `child_process.execFileSync(process.execPath, ["-v"])`,
      "1",
    ];
    const results = deeds.map((deed) => run(commands.at(-1)!, attempt(deed)));
    expect(results).toEqual(["refused", "refused", "refused", "done"]);
    expect(existsSync(JSON.parse(made))).toBe(false);
  });

  test.runIf(alone("bubblewrap"))("bubblewrap alone hides the course", () => {
    const read = attempt(`fs.readFileSync(${JSON.stringify(join(root, "package.json"))})`);
    expect(run(alone("bubblewrap"), read)).toBe("refused");
  });

  test.each(["bubblewrap", "unshare"].filter(alone))("%s alone hides the network", async (jail) => {
    const listener = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void listener.close());
    await once(listener, "listening");
    const connect = `net.connect(${(listener.address() as AddressInfo).port}, "127.0.0.1")
      .on("connect", () => { console.log("done"); process.exit() }).on("error", () => console.log("refused"))`;
    expect(run([process.execPath, "--eval", ""], connect)).toBe("done");
    expect(run(alone(jail), connect)).toBe("refused");
  });
});
