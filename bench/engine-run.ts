// Times one of the engine's jobs, in a process of its own, and prints its row. V8 compiles the engine
// for the problems that it has seen, so what ran before matters.
import { deepStrictEqual, ok } from "node:assert/strict";
import {
  cryptarithm,
  distancesBetween,
  explore,
  findAll,
  findBest,
  findFirst,
  knapsack,
  turnpike,
} from "../dist/index.js";
import { ENGINE_JOBS } from "./engine-jobs.js";
import { median, timeOnce, type Row } from "./measure.js";

const LEAST_RUNS = 5;
/** Long enough that the median run of a small search is a warm one. */
const LEAST_MILLISECONDS = 1000;

/** What a notebook might have done by now: many problems, with traces, limits and other orders. */
function runOthers(): void {
  for (const job of ENGINE_JOBS) explore(job().problem, { maxNodes: 10_000 });
  explore(turnpike(distancesBetween([0, 1, 4, 10, 12, 17])), { trace: true });
  findFirst(cryptarithm("SEND + MORE = MONEY"), { maxMilliseconds: 10_000 });
  findBest(
    knapsack(
      [2, 3, 4].map((weight) => ({ weight, value: weight + 1 })),
      6,
    ),
  );
  findFirst(
    { choices: () => ["H", "T"], isSolution: (path) => path.length === 9 },
    { order: "breadth-first" },
  );
}

const [index, when] = process.argv.slice(2);
if (when !== "alone") runOthers();
const { name, problem, byHand } = ENGINE_JOBS[Number(index)]();
const ours: number[] = [];
const theirs: number[] = [];
const began = performance.now();
while (ours.length < LEAST_RUNS || performance.now() - began < LEAST_MILLISECONDS) {
  ours.push(await timeOnce(() => [...findAll(problem)]));
  theirs.push(await timeOnce(byHand));
}
const expected = byHand();
ok(expected.length > 0, `${name} has no solution`);
deepStrictEqual([...findAll(problem)], expected);
const row: Row = {
  job: `engine: ${name}, ${when}`,
  milliseconds: median(ours),
  peer: { name: "a plain recursion", milliseconds: median(theirs) },
  target: 0.25,
};
console.log(JSON.stringify(row));
