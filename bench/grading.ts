import { once } from "node:events";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { selectExercises } from "../dist/grading/exercise.js";
import { median, medianTime, timeOnce, type Row } from "./measure.js";

/** Throws unless the command succeeds, so a failing run is never timed. */
export function backtrack(args: string[], input = ""): void {
  execFileSync(process.execPath, ["bin/backtrack.js", ...args], {
    input,
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
}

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

function classOf(size: number, ids: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), "backtrack-bench-"));
  for (let student = 0; student < size; student++) {
    const own = join(folder, `student-${student}`);
    mkdirSync(own);
    for (const id of ids) {
      const reference = readFileSync(join("solutions", id, `${id}.ts`));
      writeFileSync(join(own, `${id}.ts`), `${reference}export const student = ${student};`);
    }
  }
  return folder;
}

export async function checking(): Promise<Row[]> {
  const rows = [
    { job: "command start-up", milliseconds: await medianTime(5, () => backtrack(["--help"])) },
  ];
  for (const { id } of selectExercises(".", [])) {
    const reference = join("solutions", id, `${id}.ts`);
    const cold = await medianTime(5, () => backtrack(["check", id, "--file", reference]));
    rows.push(
      { job: `check ${id}`, milliseconds: cold },
      { job: `check ${id} --watch, after a save`, milliseconds: await recheckTime(id, reference) },
    );
  }
  return rows;
}

export async function grading(): Promise<Row[]> {
  const ids = selectExercises(".", []).map(({ id }) => id);
  const rows: Row[] = [];
  for (const size of [3, 30]) {
    const folder = classOf(size, ids);
    const milliseconds = await timeOnce(() =>
      backtrack(["grade", folder, "--out", join(folder, "out")]),
    );
    rows.push({ job: `grade ${size} students on ${ids.length} exercises`, milliseconds });
    rmSync(folder, { recursive: true });
  }
  return rows;
}
