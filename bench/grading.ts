import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { selectExercises } from "../dist/grading/exercise.js";
import { medianTime, timeOnce, type Row } from "./measure.js";

/** Throws unless the command succeeds, so a failing run is never timed. */
export function backtrack(args: string[], input = ""): void {
  execFileSync(process.execPath, ["bin/backtrack.js", ...args], {
    input,
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
}

export async function grading(): Promise<Row[]> {
  const rows = [
    { job: "command start-up", milliseconds: await medianTime(5, () => backtrack(["--help"])) },
  ];
  for (const { id } of selectExercises(".", [])) {
    const reference = join("solutions", id, `${id}.ts`);
    const milliseconds = await medianTime(5, () => backtrack(["check", id, "--file", reference]));
    rows.push({ job: `check ${id}: a right answer, hidden tests too`, milliseconds });
    for (const size of [10, 100]) {
      const folder = mkdtempSync(join(tmpdir(), "backtrack-bench-"));
      for (let student = 0; student < size; student++) {
        const own = join(folder, `student-${student}`);
        mkdirSync(own);
        writeFileSync(
          join(own, `${id}.ts`),
          `${readFileSync(reference)}export const n = ${student};`,
        );
      }
      const args = ["grade", folder, "--out", join(folder, "out"), "--exercise", id];
      rows.push({
        job: `grade ${id}: ${size} right answers`,
        milliseconds: await timeOnce(() => backtrack(args)),
      });
      rmSync(folder, { recursive: true });
    }
  }
  return rows;
}
