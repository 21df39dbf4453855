// Starting Node and vitest costs more than most commands do, so these run in the test's own process.
import { format } from "node:util";
import { afterAll, vi } from "vitest";
import { runCommand } from "../../dist/cli/program.js";
import { readExercise } from "../../dist/course/exercise.js";
import { Autograders } from "../../dist/judge/node/run/run-autograders.js";

/** `backtrack` with these words. Only one may run at a time. */
export async function backtrackHere(words: string[], { cwd }: { cwd: string }) {
  const [printed, before] = [{ stdout: "", stderr: "" }, process.cwd()];
  const spies = (["log", "error"] as const).map((method) =>
    vi.spyOn(console, method).mockImplementation((...values) => {
      printed[method === "log" ? "stdout" : "stderr"] += `${format(...values)}\n`;
    }),
  );
  process.chdir(cwd);
  try {
    return { code: (await runCommand(words)) ?? process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(before);
    for (const spy of spies) spy.mockRestore();
  }
}

/** One vitest for a course, which serves the tests of a file or a `describe`. */
export function sharedAutograders(course: string) {
  let opened: Promise<Autograders> | undefined;
  const open = () => (opened ??= Autograders.open(course));
  afterAll(async () => (await opened)?.close());
  const grade = async (id: string, ...files: string[]) =>
    (await open()).run(files.map((file) => ({ exercise: readExercise(course, id), file })));
  return { open, grade };
}
