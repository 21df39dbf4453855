// Drives the real JupyterLab in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Locator, type Page } from "playwright-core";
import which from "which";
import { ensureJupyterLab } from "../../dist/lab/install.js";
import { prepareJupyterHome } from "../../dist/lab/settings.js";
import { userEnv } from "./npm.js";

const root = join(import.meta.dirname, "../..");

/** The JupyterLab that `npm start` would use. */
export async function findJupyterLab() {
  const home = join(root, ".backtrack");
  return which((await ensureJupyterLab(home, prepareJupyterHome(home))).at(-1)!);
}

/** Runs `backtrack lab` in `folder`, or Node with other words that lead to it. */
export async function startLab(folder: string, words = [join(root, "bin/backtrack.js"), "lab"]) {
  const program = await findJupyterLab();
  const server = spawn(process.execPath, [...words, "--no-browser"], {
    cwd: folder,
    env: { ...userEnv, PATH: dirname(program) + delimiter + userEnv.PATH },
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  // As Ctrl-C in a terminal does, this reaches npm and all that it has started.
  const stop = () => {
    if (server.exitCode === null && server.signalCode === null)
      process.kill(-server.pid!, "SIGINT");
    return exited;
  };
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith("http")) return { url: new URL(line), stop };
  }
  throw new Error("The course did not start.");
}

export function launchBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const executablePath =
    process.env.CHROMIUM ?? names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class NotebookPage {
  readonly cells: Locator;

  constructor(readonly page: Page) {
    this.cells = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-CodeCell");
  }

  /** Opens `path` by itself; without one, whatever the address opens. */
  async open(url: URL, path?: string) {
    const address = path ? `${url.origin}/lab/tree/${path}${url.search}&reset` : url.href;
    await this.page.goto(address);
    await this.idle();
  }

  async idle() {
    const status = this.page.getByText("TypeScript (backtracking) | Idle");
    await status.waitFor({ timeout: 90_000 });
  }

  async menu(name: string, ...items: string[]) {
    await this.page.getByRole("menuitem", { name, exact: true }).click();
    for (const item of items) {
      await this.page.locator(".lm-Menu").getByText(item, { exact: true }).last().click();
    }
  }

  /** Clears what was saved first, so that every output seen afterwards is the kernel's. */
  async runAll() {
    await this.menu("Edit", "Clear Outputs of All Cells");
    await this.menu("Run", "Run All Cells");
    await this.cells
      .last()
      .locator(".jp-InputPrompt", { hasText: /\d/ })
      .waitFor({ state: "attached", timeout: 90_000 });
    await this.idle();
  }

  /** The code cell whose source has this text, scrolled into view. */
  async cell(text: string) {
    // JupyterLab adds cells to the page gradually, so this waits for each; it times out past the last.
    for (let index = 0; ; index++) {
      const cell = this.cells.nth(index);
      await cell.scrollIntoViewIfNeeded();
      await cell.locator(".cm-content").waitFor();
      if ((await cell.locator(".cm-content").textContent())!.includes(text)) return cell;
    }
  }

  async start(cell: Locator, source?: string) {
    await cell.locator(".cm-content").click();
    if (source !== undefined) await cell.locator(".cm-content").fill(source);
    await this.page.keyboard.press("Control+Enter");
  }
}
