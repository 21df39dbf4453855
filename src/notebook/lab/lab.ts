// `backtrack lab`: JupyterLab on loopback, open at the first lecture, until Ctrl-C.
import { spawn, type ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../user-error.js";
import { lectureFiles } from "../../ipynb.js";
import { ensureJupyterLab } from "./install.js";
import { choosePort, HOST, onStopSignal } from "./loopback.js";
import { KERNEL_NAME, prepareJupyterHome } from "./settings.js";

export interface LabOptions {
  browser: boolean;
  /** The default is the first free port from 8888. */
  port?: number;
}

/** Calls `onReady` with the address to open, and returns when JupyterLab has stopped. */
export async function runLab(
  courseRoot: string,
  options: LabOptions,
  onReady: (url: string) => void,
): Promise<void> {
  const home = join(courseRoot, ".backtrack");
  const env = prepareJupyterHome(home);
  const program = await ensureJupyterLab(home, env);
  const port = await choosePort(options.port);
  const token = randomBytes(24).toString("hex");
  const page = firstPage(courseRoot);
  const logFile = join(home, "jupyterlab.log");
  const log = openSync(logFile, "w", 0o600);
  const settings = {
    "ServerApp.ip": HOST,
    "ServerApp.port": port,
    "ServerApp.port_retries": 0,
    "ServerApp.root_dir": courseRoot,
    "ServerApp.allow_root": "True",
    "ServerApp.open_browser": options.browser ? "True" : "False",
    "LabApp.open_browser": options.browser ? "True" : "False",
    "LabApp.default_url": page,
    "LabApp.extension_manager": "readonly",
    "MappingKernelManager.default_kernel_name": KERNEL_NAME,
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const jupyter = spawn(program, flags, {
    cwd: courseRoot,
    env: { ...env, JUPYTER_TOKEN: token },
    stdio: ["ignore", log, log],
    // In a group of its own it gets one request to stop, from here, and shuts its kernels down.
    detached: process.platform !== "win32",
  });
  const exited = once(jupyter, "exit");
  const wasStopped = onStopSignal(() => {
    jupyter.kill("SIGTERM");
    setTimeout(() => jupyter.kill("SIGKILL"), 10_000).unref();
  });
  if (await answers(`http://${HOST}:${port}/api`, jupyter)) {
    onReady(`http://${HOST}:${port}${page}?token=${token}`);
  }
  const [code] = await exited;
  if (code === 0 || wasStopped()) return;
  const ending = readFileSync(logFile, "utf8").trimEnd().split("\n").slice(-8).join("\n");
  throw new UserError(`JupyterLab stopped. The end of ${logFile}:\n${ending}`);
}

function firstPage(courseRoot: string): string {
  const [first] = lectureFiles(courseRoot);
  return first ? `/lab/tree/notebooks/${encodeURIComponent(basename(first))}` : "/lab";
}

/** False if the server ends before it answers. */
async function answers(url: string, server: ChildProcess): Promise<boolean> {
  while (server.exitCode === null && server.signalCode === null) {
    if (
      await fetch(url).then(
        (response) => response.ok,
        () => false,
      )
    )
      return true;
    await sleep(100);
  }
  return false;
}
