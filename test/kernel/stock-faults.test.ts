// Each fault of stock tslab that the course's kernel corrects. One check runs on both kernels: it
// must pass on ours and fail on stock, so a correction that tslab no longer needs shows up here.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import type { KernelClient } from "../../dist/kernel/client.js";
import { sharedKernel, shownBy } from "../support/kernel.js";
import { root } from "../support/project.js";

type Check = (kernel: KernelClient) => Promise<void>;

const gives =
  (expected: string | RegExp, ...cells: string[]): Check =>
  async (kernel) =>
    expect(await shownBy(kernel, ...cells)).toMatch(
      typeof expected === "string" ? new RegExp(`^${expected}$`) : expected,
    );

const FAULTS: Record<string, Check> = {
  "the package by its own name, with its types": gives(
    "92",
    `import { explore, queens } from "backtracking-course"; explore(queens(8)).stats.solutions`,
  ),
  "a source file from above the notebook's folder": gives(
    "3",
    `import { range } from "../src/search/range"; range(1, 3).length`,
  ),
  "a variable that an earlier cell's function changes": gives(
    "1",
    "let n = 0; function f() { n++ }; f()",
    "n = 0; f(); n",
  ),
  "a function defined again": gives(
    "2",
    "function inner(): number { return 1 } function outer() { return inner() }",
    "function inner(): number { return 2 }",
    "outer()",
  ),
  // The cause of the slow counter. Its speed is in the benchmark.
  "top-level variables are not behind a Proxy": gives(
    "false",
    "let hits = 0",
    "function hit() { hits++ }",
    `const holder = /(\\w+)\\.hits/.exec(String(hit))?.[1];
     holder !== undefined && require("util").types.isProxy(((name) => eval(name))(holder))`,
  ),
  "a shorthand property": gives("{ short: 1 }", "const short = 1", "({ short })"),
  "for await": gives("3", "let sum = 0; for await (const x of [1, 2]) sum += x; sum"),
  "await before a bracket": gives("4", "await (Promise.resolve(4))"),
  "a null result": gives("null", "null"),
  "strict code": gives("true", "(function (this: unknown) { return this === undefined })()"),
  "strict types": gives(/not assignable/, "const text: string = null"),
  toSorted: gives("1", "[2, 1].toSorted()[0]"),
  "a module with top-level await": gives("true", `import { version } from "vega"; version > "6"`),
  "a typed array's type in a declaration file": gives(
    /not assignable/,
    `import { queens } from "backtracking-course";
     const wrong: string = queens(4).state!.start().columns`,
  ),
  "a real error, with the learner's line": async (kernel) => {
    const { outputs } = await kernel.execute("interface Gone {}\n\nthrow new Error('here')");
    expect(outputs).toMatchObject([{ output_type: "error", ename: "Error", evalue: "here" }]);
    expect(JSON.stringify(outputs)).toContain("line 3");
  },
  "a cell sent straight after a failure": async (kernel) => {
    await kernel.execute("throw 1");
    expect((await kernel.execute("1")).reply.status).toBe("ok");
  },
  "stop_on_error: false": async (kernel) => {
    const both = ["throw 1", "1"].map((code) => kernel.execute(code, { stop_on_error: false }));
    expect((await Promise.all(both))[1].reply.status).toBe("ok");
  },
};

/** These leave stock tslab hung, so each needs a kernel of its own. */
const HANGS: Record<string, Check> = {
  "a thousand printed lines": gives(/\n999$/, "for (let i = 0; i < 1000; i++) console.log(i)"),
  "an interrupt after an await": async (kernel) => {
    await kernel.execute("let spins = 0");
    const spinning = kernel.execute("await new Promise((r) => setTimeout(r)); for (;;) spins++");
    await sleep(1500);
    kernel.process.kill("SIGINT");
    expect((await spinning).reply.status).toBe("error");
    expect(await shownBy(kernel, "spins > 0")).toBe("true");
  },
};

const cwd = join(root, "notebooks");
const stockArgs = [join(root, "node_modules/tslab/bin/tslab"), "kernel", "--config-path"];

/** "passes", or why not. */
async function outcome(check: Check, kernel: KernelClient, patience: number) {
  const hung = sleep(patience, "hangs", { ref: false });
  return Promise.race([check(kernel).then(() => "passes", String), hung]);
}

describe.each([
  ["quick faults", FAULTS, 60_000],
  ...Object.entries(HANGS).map(([name, check]) => [name, { [name]: check }, 5000] as const),
])("%s", (_, checks, patienceWithStock) => {
  const [ours, stock] = [sharedKernel({ cwd }), sharedKernel({ cwd, args: stockArgs })];

  test.each(Object.keys(checks))("%s", async (name) => {
    expect(await outcome(checks[name], ours.kernel, 60_000)).toBe("passes");
    // Stock aborts whatever follows a failure too closely, which would fail for the wrong reason.
    await sleep(250);
    expect(await outcome(checks[name], stock.kernel, patienceWithStock)).not.toBe("passes");
  });
});
