// Place n queens on an n × n board so that no two share a row, a column or a diagonal.
// Rows and columns count from 1. A placement lists the column of each row's queen, top row first:
//
//   findFirst(queens(4)).solution   // [2, 4, 1, 3]
import { range, type Problem } from "../search/index.js";
import { NO_ANSWER } from "../search/path.js";

export const MAX_QUEENS = 1_000_000;
/** A large board can have billions of attacks. */
const MOST_FAULTS = 1000;

/** The lines that hold a queen: 1 where taken, 0 where free. */
interface QueenLines {
  columns: Uint8Array;
  /** Indexed by row + column, which is constant along a ╱ diagonal. */
  rising: Uint8Array;
  /** Indexed by row − column + n, which is constant along a ╲ diagonal. */
  falling: Uint8Array;
}

/** The n-queens puzzle, one row at a time. Each placement is tested in constant time. */
export function queens(n: number): Problem<number, QueenLines> {
  requireBoard(n);
  const allColumns = range(1, n);

  function mark(lines: QueenLines, row: number, column: number, taken: 0 | 1): void {
    lines.columns[column] = lines.rising[row + column] = lines.falling[row - column + n] = taken;
  }

  return {
    choices: (path) => (path.length < n ? allColumns : []),
    reject(path, column, lines) {
      const row = path.length + 1;
      if (lines.columns[column]) return "a queen above is in the same column";
      if (lines.rising[row + column] || lines.falling[row - column + n]) {
        return "a queen above is on the same diagonal";
      }
      return false;
    },
    isSolution: (path) => path.length === n,
    state: {
      start: () => ({
        columns: new Uint8Array(n + 1),
        rising: new Uint8Array(2 * n + 1),
        falling: new Uint8Array(2 * n),
      }),
      choose: (lines, column, path) => mark(lines, path.length + 1, column, 1),
      undo: (lines, column, path) => mark(lines, path.length + 1, column, 0),
    },
  };
}

/** The pairs of rows whose queens attack each other, upper row first, up to any `limit`. */
export function queenAttacks(placement: readonly number[], limit = Infinity): [number, number][] {
  const pairs: [number, number][] = [];
  const [columns, rising, falling] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (let lower = 0; lower < placement.length && pairs.length < limit; lower++) {
    const at = placement[lower];
    // To look at every pair would take too long on a large board.
    const isAttacked = columns.has(at) || rising.has(lower + at) || falling.has(lower - at);
    columns.add(at);
    rising.add(lower + at);
    falling.add(lower - at);
    if (!isAttacked) continue;
    for (let upper = 0; upper < lower; upper++) {
      const gap = Math.abs(at - placement[upper]);
      if (gap === 0 || gap === lower - upper) pairs.push([upper + 1, lower + 1]);
    }
  }
  return pairs.slice(0, limit);
}

/** What is wrong with a placement on an n × n board; `[]` for a solution. Uses no search code. */
export function checkQueens(n: number, placement: readonly number[]): string[] {
  requireBoard(n);
  if (!placement) return [NO_ANSWER];
  if (placement.length !== n) return [`the board needs ${n} queens, not ${placement.length}`];
  const outside = placement.findIndex((at) => !Number.isInteger(at) || at < 1 || at > n);
  if (outside >= 0) {
    return [`the queen in row ${outside + 1} is off the board: columns run from 1 to ${n}`];
  }
  return queenAttacks(placement, MOST_FAULTS).map(([upper, lower]) => {
    const line = placement[upper - 1] === placement[lower - 1] ? "column" : "diagonal";
    return `the queens in rows ${upper} and ${lower} share a ${line}`;
  });
}

/**
 * One placement, by a known pattern and with no search: the even columns and then the odd, with a
 * small repair for two of the six remainders of n. Undefined for n = 2 and 3, which have none.
 */
export function queensByFormula(n: number): number[] | undefined {
  requireBoard(n);
  if (n === 2 || n === 3) return undefined;
  const [evens, odds] = [0, 1].map((parity) =>
    range(1, n).filter((column) => column % 2 === parity),
  );
  if (n % 6 === 2) return [...evens, 3, 1, ...odds.slice(3), 5];
  if (n % 6 === 3) return [...evens.slice(1), 2, ...odds.slice(2), 1, 3];
  return [...evens, ...odds];
}

function requireBoard(n: number): void {
  if (Number.isInteger(n) && n >= 1 && n <= MAX_QUEENS) return;
  throw new RangeError(`A board needs a whole number of rows, from 1 to ${MAX_QUEENS}, not ${n}`);
}
