import { execFileSync } from "node:child_process";
import { medianTime } from "./measure.js";

/** Returns the output. It throws unless the command succeeds, so a failing run is never timed. */
export function backtrack(args: string[], input = ""): string {
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 } as const;
  return execFileSync(process.execPath, ["bin/backtrack.js", ...args], options);
}

/** The median time of `backtrack solve PUZZLE`, as a whole command. `check` sees each output. */
export async function timeSolve(
  puzzle: string,
  input: string,
  check: (output: string) => void,
): Promise<number> {
  const outputs: string[] = [];
  const time = await medianTime(3, () => outputs.push(backtrack(["solve", puzzle], input)));
  for (const output of new Set(outputs)) check(output);
  return time;
}
