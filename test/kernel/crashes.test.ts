// Cells that end the process that runs them, and kernels whose Jupyter has gone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { causeOfCrash } from "../../dist/kernel/process/endings.js";
import { sharedKernel } from "../support/kernel.js";
import { expectToEnd } from "../support/processes.js";
import { command, folderWith, root } from "../support/project.js";

const cwd = folderWith();
const { shown } = sharedKernel({ cwd });

test("a queue that grows without end gets an error, after what the cell printed", async () => {
  // It is a fatal error on Node 20, and a RangeError on Node 26.
  expect(await shown("console.log('go'); const q = [1]; for (const n of q) q.push(n, n)")).toMatch(
    /^go\n.*Does a loop add to a list, a Set or a Map without end\?/,
  );
  expect(await shown("1 + 1")).toBe("2");
});

test.each([
  ["process.exit(3)", "The code called process.exit()."],
  ["const hog = []; for (;;) hog.push(new Array(1e5).fill(0.5))", "out of memory (2048 MB)"],
  ["'x'.repeat(2 ** 28).split('')", /larger than JavaScript allows|huge array/],
  ["process.kill(process.pid, 'SIGKILL'); for (;;);", /when its memory is full|exit code 1/],
])("%s says why the variables are lost, and the kernel goes on", async (cell, cause) => {
  const text = await shown("const lost = 1", cell);
  expect(text).toMatch(cause);
  expect(text).toMatch(/^Restarted: .*\nAll variables are lost: run the cells above again.$/);
  expect(await shown("lost")).toContain("Cannot find name 'lost'");
  expect(await shown("const lost = 2", "lost")).toBe("2");
});

test("a crash is reported even while a program that the cell started runs on", async () => {
  const start = `const { spawn } = require("node:child_process");
    spawn(process.execPath, ["-e", "setTimeout(() => {}, 6e5)"], { stdio: "inherit", detached: true }).pid`;
  const pid = Number(await shown(start));
  onTestFinished(() => void process.kill(pid));
  expect(await shown("process.exit()")).toContain("All variables are lost");
});

test.each([
  ["FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory", "2048 MB"],
  ["FATAL ERROR: invalid table size Allocation failed - JavaScript heap out of memory", "larger"],
  ["#\r\n# Fatal error in , line 0\r\n# Fatal JavaScript invalid size error 169220804", "larger"],
  ["a program printed: out of memory", "Node crashed while it ran the code (exit code 134)"],
])("V8's report %j is explained", (report, words) => {
  expect(causeOfCrash(report, 134, null)).toContain(words);
});

test.each([
  ["gives an orphan a new parent", ""],
  ["names the dead parent, as Windows does", "Object.defineProperty(process, 'ppid', { value })"],
])("a busy kernel ends with a killed Jupyter, where the system %s", async (_, preload) => {
  const system = `--import=data:text/javascript,const value = process.ppid; ${preload}`;
  const script = `import { KernelClient } from "${pathToFileURL(join(root, "dist/kernel/client.js"))}";
    const kernel = await KernelClient.start({ cwd: ".", args: ${JSON.stringify([system, command, "kernel"])} });
    const { outputs } = await kernel.execute("console.log(String(process.pid)); setTimeout(() => { for (;;); })");
    console.log(kernel.process.pid + " " + outputs[0].text);`;
  const jupyter = spawn(process.execPath, ["--input-type=module", "--eval", script], {
    cwd,
    env: { ...process.env, TMPDIR: cwd },
  });
  const [line] = await once(createInterface(jupyter.stdout), "line");
  expect(line).toMatch(/^\d+ \d+$/);
  jupyter.kill("SIGKILL");
  await expectToEnd(...line.split(" ").map(Number));
});
