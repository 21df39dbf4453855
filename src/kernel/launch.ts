// `backtrack kernel`: tslab's compiler and server, with the cells run in a process of their own.
import { readFileSync } from "node:fs";
import { UserError } from "../course/user-error.js";
import { Runner } from "./process/runner.js";

export async function launchKernel(connectionFile: string): Promise<void> {
  checkConnectionFile(connectionFile);
  exitWithJupyter();
  // The cells' process starts on one core while TypeScript loads on the other.
  const runner = new Runner();
  process.on("SIGINT", () => runner.interrupt());
  const { Server } = await import("./server.js");
  // tslab warns of each kind of message that it has no use for; the server answers those.
  console.warn = () => {};
  process.on("unhandledRejection", (error) => console.error(error));
  await new Server(connectionFile, runner).init();
}

function checkConnectionFile(path: string): void {
  try {
    if ("shell_port" in JSON.parse(readFileSync(path, "utf8"))) return;
  } catch {
    // Reported below, like a file of the wrong kind.
  }
  throw new UserError(
    `${path} is not a Jupyter connection file. Jupyter runs this command itself.`,
  );
}

/** A Jupyter that is killed cannot shut its kernels down. */
function exitWithJupyter(): void {
  // On Windows its value is a handle, not a process id.
  if (!process.env.JPY_PARENT_PID) return;
  const parent = process.ppid;
  setInterval(() => hasEnded(parent) && process.exit(1), 1000);
}

/** Linux and macOS give an orphan a new parent. Windows goes on naming the dead one. */
function hasEnded(parent: number): boolean {
  try {
    process.kill(parent, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return true;
  }
  return process.ppid !== parent;
}
