// A call stepper of 10,000 steps, on the site in Chromium.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { exportSite } from "../dist/site/export-site.js";
import { launchBrowser } from "../test/support/lab.js";
import { median, type Row } from "./measure.js";

const STEPS = 10_000;
const ROUNDS = 5;

const CELLS = {
  solver: `import { callStepper, show, traceCalls } from "backtracking-course";
function isSafe(above: number[], column: number): boolean {
  return above.every((other, i) => other !== column && Math.abs(other - column) !== above.length - i);
}
function solve(n: number, path: number[] = [], found: number[][] = []): number[][] {
  if (path.length === n) found.push([...path]);
  for (let column = 1; column <= n; column++) {
    if (!isSafe(path, column)) continue;
    path.push(column);
    solve(n, path, found);
    path.pop();
  }
  return found;
}
solve(4).length`,
  stepper: `show(callStepper(traceCalls(() => solve(7), { maxSteps: ${STEPS} })));`,
};

/** Code for the page, which resolves when the next frame has been painted. */
const PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";

const RUN_AND_DRAW = `(async () => {
  const start = performance.now();
  document.querySelector("[data-id=stepper] [data-action=run]").click();
  while (!document.querySelector(".chart.live svg")) await ${PAINTED};
  await ${PAINTED};
  return performance.now() - start;
})()`;

/** Each move goes far, so that all of the picture changes. */
const MOVES = `(async () => {
  const [slider, times] = [document.querySelector(".chart input"), []];
  if (Number(slider.max) !== ${STEPS - 1}) throw new Error("The stepper has other steps.");
  for (let move = 1; move <= 40; move++) {
    const start = performance.now();
    slider.value = (move * 3701) % ${STEPS};
    slider.dispatchEvent(new Event("input"));
    await ${PAINTED};
    times.push(performance.now() - start);
  }
  return times;
})()`;

/** The solver's cell has run, and no chart has been drawn before. */
async function round(page: Page, url: string): Promise<{ drawn: number; moves: number[] }> {
  await page.goto(url);
  await page.locator("[data-id=solver] [data-action=run]").click();
  await page.locator("[data-id=solver]").getByText("Fresh result").waitFor();
  return { drawn: await page.evaluate(RUN_AND_DRAW), moves: await page.evaluate(MOVES) };
}

export async function stepping(): Promise<Row[]> {
  const course = mkdtempSync(join(tmpdir(), "backtrack-stepping-"));
  const cells = Object.entries(CELLS).map(([id, source]) => ({ cell_type: "code", id, source }));
  mkdirSync(join(course, "notebooks"));
  writeFileSync(join(course, "notebooks", "01-steps.ipynb"), JSON.stringify({ cells }));
  await exportSite(course, join(course, "site"));
  const url = pathToFileURL(join(course, "site", "01-steps.html")).href;
  const browser = await launchBrowser();
  try {
    const rounds: Awaited<ReturnType<typeof round>>[] = [];
    while (rounds.length < ROUNDS) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 1200 } });
      rounds.push(await round(page, url));
      await page.close();
    }
    const slowest = median(rounds.map(({ moves }) => Math.max(...moves)));
    const drawn = median(rounds.map((it) => it.drawn));
    const job = `call stepper of ${STEPS.toLocaleString("en")} steps, in Chromium`;
    return [
      { job: `${job}: record and draw`, milliseconds: drawn, limit: 1000 },
      { job: `${job}: the slowest of 40 moves of the slider`, milliseconds: slowest, limit: 50 },
    ];
  } finally {
    await browser.close();
    rmSync(course, { recursive: true });
  }
}
