import { once } from "node:events";
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { selectExercises } from "../dist/course/exercise.js";
import { backtrack } from "./command.js";
import { median, medianTime, timeOnce, type Row } from "./measure.js";

async function recheckTime(id: string, reference: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "backtrack-bench-"));
  const file = join(folder, `${id}.ts`);
  const save = (): void => writeFileSync(file, `${readFileSync(reference)}// ${performance.now()}`);
  save();
  const child = spawn(process.execPath, [
    "bin/backtrack.js",
    "check",
    id,
    "--file",
    file,
    "--watch",
    "--json",
  ]);
  await once(child.stdout, "data");
  const times: number[] = [];
  while (times.length < 5) {
    // A student does not save again at once.
    await sleep(500);
    const time = await timeOnce(async () => {
      save();
      const [line] = await once(child.stdout, "data");
      if (JSON.parse(line)[id].score !== 100) throw new Error(`The reference failed: ${line}`);
    });
    times.push(time);
  }
  child.kill();
  rmSync(folder, { recursive: true });
  return median(times);
}

export async function checking(): Promise<Row[]> {
  const rows: Row[] = [
    { job: "command start-up", milliseconds: await medianTime(5, () => backtrack(["--help"])) },
  ];
  for (const { id } of selectExercises(".", [])) {
    const reference = join("solutions", id, `${id}.ts`);
    const cold = await medianTime(5, () => backtrack(["check", id, "--file", reference]));
    rows.push(
      { job: `check ${id}`, milliseconds: cold, limit: 1300 },
      { job: `check ${id} --watch, after a save`, milliseconds: await recheckTime(id, reference) },
    );
  }
  return rows;
}
