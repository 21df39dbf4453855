// `backtrack solve`: each puzzle's input, and its lines of output.
import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import * as puzzles from "../puzzles/index.js";
import { explore, findAll, findFirst, type SearchOptions } from "../search/index.js";
import { UserError } from "../user-error.js";
import { lateProgress } from "./progress.js";

const NO_SOLUTION = "no solution";
const MAX_INPUT_BYTES = 32_000_000;
const MAX_QUEENS = 1_000_000;
const MAX_QUEENS_COUNTED = 18;
/** The search for a first placement takes seconds for some boards past this, and soon years. */
const MAX_QUEENS_SEARCHED = 20;

export async function sudoku(file?: string): Promise<void> {
  const grids = await read(file, puzzles.readSudokus);
  const progress = lateProgress("puzzles", grids.length);
  function* lines(): Generator<string> {
    for (const [done, grid] of grids.entries()) {
      const found = puzzles.solveSudoku(grid);
      yield found ? found.solution + (found.isUnique ? "" : " multiple") : NO_SOLUTION;
      progress.update(done + 1);
    }
  }
  await print(lines()).finally(progress.stop);
}

export async function queens(n: number, { count }: { count?: boolean }): Promise<void> {
  const limit = count ? MAX_QUEENS_COUNTED : MAX_QUEENS;
  if (n > limit) throw new UserError(`N may be at most ${limit}${count ? " with --count" : ""}.`);
  await search(function* (options) {
    if (count) yield String(explore(puzzles.queens(n), options).stats.solutions);
    else if (n > MAX_QUEENS_SEARCHED) yield puzzles.queensByFormula(n)!.join(" ");
    else yield findFirst(puzzles.queens(n), options).solution?.join(" ") ?? NO_SOLUTION;
  });
}

export async function turnpike(file?: string): Promise<void> {
  const distances = await read(file, puzzles.readDistances);
  await search(function* (options) {
    const { solution } = findFirst(puzzles.turnpike(distances), options);
    yield solution ? puzzles.turnpikePoints(distances, solution).join(" ") : NO_SOLUTION;
  });
}

export async function subsetSum(
  file: string | undefined,
  { target }: { target: number },
): Promise<void> {
  const weights = (await read(file, puzzles.readWeights)).toSorted((a, b) => a - b);
  if (!Number.isSafeInteger(puzzles.sumOf(weights))) {
    throw new UserError("The weights' total is too large to be worked with exactly.");
  }
  // Equal weights give subsets that read the same, and one line is enough for those.
  const printed = new Set(weights).size < weights.length ? new Set<string>() : undefined;
  await search(function* (options) {
    const solutions = findAll(puzzles.subsetSum(weights, target), options);
    for (const path of solutions) {
      const line = puzzles.subsetOf(weights, path).join(" ");
      if (!printed?.has(line)) yield line;
      printed?.add(line);
    }
    if (solutions.stats.solutions === 0) yield NO_SOLUTION;
  });
}

export async function cryptarithm(words: string[]): Promise<void> {
  const text = words.join(" ");
  const problem = explained(() => puzzles.cryptarithm(text));
  await search(function* (options) {
    const { solution } = findFirst(problem, options);
    yield solution ? puzzles.inDigits(text, solution) : NO_SOLUTION;
  });
}

async function search(lines: (options: SearchOptions) => Iterable<string>): Promise<void> {
  const progress = lateProgress("nodes searched");
  await print(lines({ onProgress: ({ nodes }) => progress.update(nodes) })).finally(progress.stop);
}

/** Lines are made only as fast as they are read, so `| head` ends a search with no end. */
async function print(lines: Iterable<string>): Promise<void> {
  const ended = Readable.from(lines).map((line) => `${line}\n`);
  await pipeline(ended, process.stdout, { end: false });
}

async function read<Puzzle>(
  file: string | undefined,
  parse: (text: string) => Puzzle,
): Promise<Puzzle> {
  const fromInput = file === undefined || file === "-";
  if (fromInput && process.stdin.isTTY)
    console.error("Paste the puzzle, then press Enter and Ctrl-D.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of fromInput ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) throw new UserError("The input is over 32 MB, which is the limit.");
    chunks.push(chunk);
  }
  return explained(() => parse(legacyHookDecode(Buffer.concat(chunks), "utf-8")));
}

function explained<Value>(job: () => Value): Value {
  try {
    return job();
  } catch (error) {
    throw error instanceof puzzles.InputError ? new UserError(`${error.message}.`) : error;
  }
}
