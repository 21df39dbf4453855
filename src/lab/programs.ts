// Runs other people's programs. On Windows one may be a batch file, such as conda.bat, which Node
// refuses to start, or an alias from the Store, which Node cannot see. tinyexec hands both to cmd.exe.
import type { SpawnOptions } from "node:child_process";
import { x, type Result } from "tinyexec";
import which from "which";

export type Command = [program: string, ...args: string[]];

export function start([program, ...args]: Command, nodeOptions: SpawnOptions): Result {
  // A program that is hidden has a console of its own, and would not hear Ctrl-C.
  return x(program, args, { nodePath: false, nodeOptions: { windowsHide: false, ...nodeOptions } });
}

/** An alias from the Store is found only by running it, and fails if it is only a pointer to the Store. */
export async function isPresent(program: string, options: SpawnOptions): Promise<boolean> {
  if (which.sync(program, { nothrow: true })) return true;
  return (await run([program, "--version"], options)).succeeded;
}

/** A program that cannot be started has failed, like any other. */
export async function run(
  command: Command,
  options: SpawnOptions,
): Promise<{ succeeded: boolean; stdout: string; stderr: string }> {
  try {
    const { exitCode, stdout, stderr } = await start(command, options);
    return { succeeded: exitCode === 0, stdout, stderr };
  } catch (error) {
    return { succeeded: false, stdout: "", stderr: `${(error as Error).message}\n` };
  }
}
