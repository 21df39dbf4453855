import { execFileSync } from "node:child_process";
import { medianTime } from "./measure.js";

/** The median time of `backtrack solve PUZZLE`, as a whole command. `check` sees each output. */
export async function timeSolve(
  puzzle: string,
  input: string,
  check: (output: string) => void,
): Promise<number> {
  const outputs: string[] = [];
  const args = ["bin/backtrack.js", "solve", puzzle];
  const time = await medianTime(3, () =>
    outputs.push(execFileSync(process.execPath, args, { input, encoding: "utf8", stdio: "pipe" })),
  );
  for (const output of new Set(outputs)) check(output);
  return time;
}
