// The course in a JupyterLab that `backtrack lab` did not start.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { findJupyterLab, launchBrowser, NotebookPage } from "../support/lab.js";
import { backtrack, folderWith, root } from "../support/project.js";

test("once registered, a lecture runs in a plain JupyterLab, and → moves its slider", async () => {
  const program = await findJupyterLab();
  const home = folderWith();
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    PYTHONDONTWRITEBYTECODE: "1",
  };
  const kernels = () =>
    String(
      execFileSync(join(dirname(realpathSync(program)), "jupyter"), ["kernelspec", "list"], {
        env,
      }),
    );
  expect((await backtrack(["register"], { env })).code).toBe(0);
  expect(kernels()).toMatch(/^ +backtrack /m);

  cpSync(join(root, "notebooks/00-start-here.ipynb"), join(home, "lecture.ipynb"));
  const [port, token] = [await getPort({ host: "127.0.0.1" }), randomUUID()];
  const quiet = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"];
  const flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", `--port=${port}`, ...quiet];
  const server = spawn(program, flags, {
    cwd: home,
    env: { ...env, JUPYTER_TOKEN: token },
    stdio: "ignore",
  });
  const exited = once(server, "exit");
  onTestFinished(async () => void (server.kill(), await exited));
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const url = new URL(`http://127.0.0.1:${port}/api?token=${token}`);
  await expect.poll(async () => (await fetch(url)).ok, { timeout: 60_000 }).toBe(true);

  const notebook = new NotebookPage(
    await browser.newPage({ viewport: { width: 1300, height: 1200 } }),
  );
  await notebook.open(url, "lecture.ipynb");
  await notebook.runAll();
  const cell = await notebook.cell("const search");
  await cell.getByRole("slider").press("ArrowRight");
  await expect.poll(() => cell.textContent()).toContain("Try row 1, column 1");
  // Elsewhere the key keeps its own meaning.
  await notebook.page.getByRole("heading", { name: "3. Make a check pass" }).click();
  await notebook.page.keyboard.press("ArrowLeft");
  await notebook.page.locator(".jp-collapseHeadingButton.jp-mod-collapsed").waitFor();

  await backtrack(["register", "--remove"], { env });
  expect(kernels()).not.toMatch(/^ +backtrack /m);
});
