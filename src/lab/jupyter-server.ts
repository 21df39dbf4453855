// One running JupyterLab: how it is started, waited for and stopped.
import type { ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { closeSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST } from "./loopback.js";
import { start, type Command } from "./programs.js";

const PATIENCE_MILLISECONDS = 10_000;

interface Launch {
  command: Command;
  cwd: string;
  env: NodeJS.ProcessEnv;
  port: number;
  logFile: string;
}

export class JupyterServer {
  readonly token: string = randomBytes(24).toString("hex");
  readonly origin: string;
  /** Its exit code, or null if it was killed. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;
  private isRunning = true;

  constructor({ command, cwd, env, port, logFile }: Launch) {
    this.origin = `http://${HOST}:${port}`;
    const address = [`--ServerApp.ip=${HOST}`, `--ServerApp.port=${port}`];
    const log = openSync(logFile, "w", 0o600);
    this.child = start([...command, ...address, "--ServerApp.port_retries=0"], {
      cwd,
      env: { ...env, JUPYTER_TOKEN: this.token },
      stdio: ["ignore", log, log],
      // In a group of its own it gets one request to stop, from here. On Windows that would open a window.
      detached: process.platform !== "win32",
    }).process!;
    closeSync(log);
    this.exited = new Promise<number | null>((resolve, reject) => {
      this.child.once("exit", resolve).once("error", reject);
    }).finally(() => (this.isRunning = false));
    // It is awaited only once the wait for an answer is over.
    this.exited.catch(() => {});
  }

  /** False if it ends first. Another Jupyter on the same port would refuse the token. */
  async becomesReady(): Promise<boolean> {
    while (this.isRunning) {
      if ((await this.ask("GET", "status"))?.ok) return true;
      await sleep(100);
    }
    return false;
  }

  /** Once this one has ended: is another server on its port? */
  async hasLostPort(): Promise<boolean> {
    return (await this.ask("GET", "status")) !== undefined;
  }

  /** It is asked, because on Windows any signal kills it before it can shut its kernels down. */
  async stop(): Promise<void> {
    setTimeout(() => this.child.kill("SIGKILL"), PATIENCE_MILLISECONDS).unref();
    if (!(await this.ask("POST", "shutdown"))?.ok) this.child.kill("SIGTERM");
  }

  private ask(method: string, path: string): Promise<Response | undefined> {
    return fetch(`${this.origin}/api/${path}`, {
      method,
      headers: { Authorization: `token ${this.token}` },
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    }).catch(() => undefined);
  }
}
