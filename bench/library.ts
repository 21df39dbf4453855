import { toSvg } from "../dist/charts/svg.js";
import { explore, queens, queensView, stepper } from "../dist/index.js";
import { medianTime, type Row } from "./measure.js";

/** The search that `queens(n)` describes, as one would write it without the engine. */
function byHand(n: number): number {
  const [columns, rising, falling] = [0, 1, 2].map(() => new Uint8Array(2 * n + 1));
  function countFrom(row: number): number {
    if (row > n) return 1;
    let count = 0;
    for (let column = 1; column <= n; column++) {
      if (columns[column] || rising[row + column] || falling[row - column + n]) continue;
      columns[column] = rising[row + column] = falling[row - column + n] = 1;
      count += countFrom(row + 1);
      columns[column] = rising[row + column] = falling[row - column + n] = 0;
    }
    return count;
  }
  return countFrom(1);
}

export async function engine(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const n of [10, 12]) {
    rows.push({
      job: `engine: all ${n} queens, no trace`,
      milliseconds: await medianTime(7, () => explore(queens(n))),
      peer: { name: "a plain recursion", milliseconds: await medianTime(7, () => byHand(n)) },
    });
  }
  return rows;
}

export async function charts(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const trace of [300, 2000]) {
    const search = explore(queens(8), { trace });
    const build = (): object => stepper(search, { view: queensView(8) });
    const chart = build();
    rows.push(
      { job: `stepper of ${trace} nodes: build`, milliseconds: await medianTime(5, build) },
      {
        job: `stepper of ${trace} nodes: draw`,
        milliseconds: await medianTime(5, () => toSvg(chart)),
      },
    );
  }
  return rows;
}
