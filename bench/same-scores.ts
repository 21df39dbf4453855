// `npx tsx bench/same-scores.ts [--runs N] [NODE…]`: grades every bundled answer on each Node, N times,
// and fails unless each gets the same score and verdicts in every run.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "commander";
import { globSync } from "tinyglobby";
import { selectExercises } from "../dist/course/exercise.js";
import type { ClassResults } from "../dist/classroom/results.js";

program
  .argument("[node...]", "the Node programs to grade with", [process.execPath])
  .option("--runs <count>", "how many times to grade with each", Number, 1)
  .parse();
const [nodes] = program.processedArgs as [string[]];
const { runs } = program.opts<{ runs: number }>();
if (!Number.isInteger(runs) || runs < 1) program.error("--runs takes a whole number from 1.");

const folder = mkdtempSync(join(tmpdir(), "backtrack-bench-"));
const download = join(folder, "class");

/** Each answer is one student's. */
const answers = selectExercises(".", []).flatMap(({ id }) =>
  globSync([`exercises/${id}/${id}.ts`, `solutions/${id}/{${id},alternative,wrong/*}.ts`]).map(
    (file) => ({ id, file, student: file.replaceAll(/\W/g, "-"), outcomes: new Set<string>() }),
  ),
);
for (const { id, file, student } of answers) cpSync(file, join(download, student, `${id}.ts`));

function gradeWith(node: string, out: string): void {
  execFileSync(node, ["bin/backtrack.js", "grade", download, "--out", out], { stdio: "pipe" });
  const { students }: ClassResults = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  for (const { id, file, student, outcomes } of answers) {
    const { score, groups, reason } = students.find((each) => each.id === student)!.exercises[id];
    if (groups.length === 0) throw new Error(`${file} was not graded. ${reason}`);
    outcomes.add(`${score}: ${groups.map(({ verdict }) => verdict).join(", ")}`);
  }
}

try {
  for (const [place, node] of nodes.entries()) {
    const version = execFileSync(node, ["--version"], { encoding: "utf8" }).trim();
    for (let run = 1; run <= runs; run++) {
      gradeWith(node, join(folder, `${place}-${run}`));
      console.log(`Node ${version}, run ${run} of ${runs}: graded.`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}

const differing = answers.filter(({ outcomes }) => outcomes.size > 1);
for (const { file, outcomes } of differing) console.log([file, ...outcomes].join("\n  "));
console.log(
  `${answers.length - differing.length} of ${answers.length} answers always scored the same.`,
);
process.exitCode = differing.length > 0 ? 1 : 0;
