// Connect Four. Each position starts with an empty table, and a node is one call of the search.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as course from "../dist/index.js";
import { timeSolve } from "./command.js";
import { timeOnce, type Row } from "./measure.js";

const mirrored = (position: string): string =>
  position.replaceAll(/\d/g, (digit) => String(8 - Number(digit)));

/** One pass on one thread. The time is for the average position. */
async function solveEach(
  name: string,
  positions: string[],
): Promise<{ row: Row; scores: number[] }> {
  let results: course.ConnectFourResult[] = [];
  const total = await timeOnce(
    () => (results = positions.map((each) => course.solveConnectFour(each))),
  );
  const nodes = Math.round(course.sumOf(results.map((result) => result.nodes)) / positions.length);
  const job = `Connect Four, a position: ${name} (${nodes.toLocaleString("en")} nodes)`;
  return {
    row: { job, milliseconds: total / positions.length },
    scores: results.map(({ score }) => score),
  };
}

/** A mirror image has the same score, by a different search. So each checks the other. */
async function withMirrors(
  name: string,
  positions: string[],
): Promise<{ rows: Row[]; scores: number[] }> {
  const plain = await solveEach(name, positions);
  const mirror = await solveEach(`${name}, mirrored`, positions.map(mirrored));
  deepStrictEqual(mirror.scores, plain.scores, `${name}: mirror images score differently`);
  return { rows: [plain.row, mirror.row], scores: plain.scores };
}

async function command(name: string, positions: string[], scores: number[]): Promise<Row> {
  const expected = positions.map((position, i) => `${position} ${scores[i]}\n`).join("");
  const milliseconds = await timeSolve("connect-four", positions.join("\n"), (output) =>
    deepStrictEqual(output, expected, `${name}: the command's scores differ`),
  );
  return { job: `solve: Connect Four, ${name}`, milliseconds };
}

export async function connectFour(): Promise<Row[]> {
  const random = new course.Random("connect four");
  const generated = (count: number, least: number, most: number): string[] =>
    course.range(1, count).map(() => course.randomConnectFour(random.integer(least, most), random));

  const middle = generated(500, 15, 20);
  const { rows, scores } = await withMirrors("500 of 15 to 20 stones", middle);
  rows.push(...(await withMirrors("10 of 10 stones", generated(10, 10, 10))).rows);

  const endings = generated(200, 28, 32);
  const late = await solveEach("200 of 28 to 32 stones", endings);
  let values: (number | undefined)[] = [];
  const plainTime = await timeOnce(
    () => (values = endings.map((each) => course.alphaBeta(course.connectFour(each)).value)),
  );
  const forFirstPlayer = late.scores.map((score, i) =>
    endings[i].length % 2 === 0 ? score : 0 - score,
  );
  deepStrictEqual(forFirstPlayer, values, "the solver and alphaBeta differ");
  rows.push({ ...late.row, peer: { name: "alphaBeta", milliseconds: plainTime / endings.length } });

  let together: number[] = [];
  const milliseconds = await timeOnce(
    async () => (together = await course.solveConnectFours(middle)),
  );
  deepStrictEqual(together, scores, "the batch's scores differ");
  const peer = { name: "one thread", milliseconds: rows[0].milliseconds * middle.length };
  return [
    ...rows,
    { job: "Connect Four, every core: the 500", milliseconds, peer },
    await command("1 position", middle.slice(0, 1), scores),
    await command("the 500", middle, scores),
  ];
}

/** Every line of the form `moves score` must get that score. */
export async function connectFourFile(file: string): Promise<Row[]> {
  const text = readFileSync(file, "utf8");
  const positions = course.readPositions(text, course.checkConnectFour);
  const name = `${positions.length.toLocaleString("en")} from ${basename(file)}`;
  const { rows, scores } = await withMirrors(name, positions);
  const found = new Map(positions.map((position, i) => [position, scores[i]]));
  for (const [, moves, score] of text.matchAll(/^(\d+)[ \t,;]+(-?\d+)\s*$/gm)) {
    deepStrictEqual(found.get(moves), Number(score), `${moves} should score ${score}`);
  }
  return [...rows, await command(name, positions, scores)];
}
