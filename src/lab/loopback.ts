// What JupyterLab and its stand-in share: an address on this computer alone, how it is opened,
// and how they stop.
import getPort, { portNumbers } from "get-port";
import open from "open";
import { UserError } from "../course/user-error.js";

export const HOST = "127.0.0.1";

export interface LabOptions {
  browser: boolean;
  /** For JupyterLab, the default is the first free port from 8888. */
  port?: number;
}

export async function choosePort(wanted?: number): Promise<number> {
  const port = await getPort({ host: HOST, port: wanted ?? portNumbers(8888, 8988) });
  if (!wanted || port === wanted) return port;
  throw new UserError(`Port ${wanted} is in use. Choose another, or leave --port out.`);
}

/** Without a browser to open, the address in the terminal serves. */
export function openBrowser(url: string): void {
  open(url).catch(() => {});
}

/** Calls `stop` at the first request to stop. The result tells whether one has come. */
export function onStopSignal(stop: () => void): () => boolean {
  let stopping = false;
  // On Windows, SIGHUP is the closing of the window, and SIGBREAK is Ctrl-Break.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) {
    // npm passes Ctrl-C on to a process that has already had it from the terminal.
    process.on(signal, () => {
      if (stopping) return;
      stopping = true;
      stop();
    });
  }
  return () => stopping;
}
