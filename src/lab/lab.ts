// `backtrack lab`: JupyterLab on loopback, open at the first lecture, until Ctrl-C.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../course/user-error.js";
import { lectureFiles } from "../course/ipynb.js";
import { ensureJupyterLab } from "./install.js";
import { JupyterServer } from "./jupyter-server.js";
import { choosePort, onStopSignal, openBrowser, type LabOptions } from "./loopback.js";
import type { Command } from "./programs.js";
import { withRuntimeFolder } from "./runtime-folder.js";
import { KERNEL_NAME, prepareJupyterHome } from "./settings.js";

/** Calls `onReady` with the address to open, and returns when JupyterLab has stopped. */
export async function runLab(
  courseRoot: string,
  options: LabOptions,
  onReady: (url: string) => void,
): Promise<void> {
  const home = join(courseRoot, ".backtrack");
  const usualEnv = prepareJupyterHome(home);
  const jupyter = await ensureJupyterLab(home, usualEnv);
  const page = firstPage(courseRoot);
  // Jupyter opens the browser at a file, which keeps the token out of the list of processes. Under
  // WSL the browser is Windows' own, and cannot read that file.
  const isWsl = "WSL_DISTRO_NAME" in process.env;
  const command: Command = [...jupyter, ...flags(courseRoot, page, options.browser && !isWsl)];

  await withRuntimeFolder(usualEnv.JUPYTER_RUNTIME_DIR!, async (runtime) => {
    const env = { ...usualEnv, JUPYTER_RUNTIME_DIR: runtime };
    for (;;) {
      const port = await choosePort(options.port);
      const logFile = join(home, `jupyterlab-${port}.log`);
      const server = new JupyterServer({ command, cwd: courseRoot, env, port, logFile });
      const wasStopped = onStopSignal(() => void server.stop());
      const isReady = await server.becomesReady();
      if (isReady) {
        const url = `${server.origin}${page}?token=${server.token}`;
        onReady(url);
        if (options.browser && isWsl) openBrowser(url);
      }
      if ((await server.exited) === 0 || wasStopped()) return;
      // A course in another folder, started at the same moment, chooses the same port.
      if (!isReady && !options.port && (await server.hasLostPort())) continue;
      const ending = readFileSync(logFile, "utf8").trimEnd().split("\n").slice(-8).join("\n");
      throw new UserError(`JupyterLab stopped. The end of ${logFile}:\n${ending}`);
    }
  });
}

function flags(courseRoot: string, page: string, opensBrowser: boolean): string[] {
  const settings = {
    "ServerApp.root_dir": courseRoot,
    "ServerApp.allow_root": "True",
    "ServerApp.open_browser": opensBrowser ? "True" : "False",
    "LabApp.open_browser": opensBrowser ? "True" : "False",
    "LabApp.default_url": page,
    "LabApp.extension_manager": "readonly",
    "MappingKernelManager.default_kernel_name": KERNEL_NAME,
  };
  return Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
}

function firstPage(courseRoot: string): string {
  const [first] = lectureFiles(courseRoot);
  return first ? `/lab/tree/notebooks/${encodeURIComponent(basename(first))}` : "/lab";
}
