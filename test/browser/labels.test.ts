// What Chromium really draws: no label is overprinted or cut, and a phone shows all of a stepper.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { exportSite } from "../../dist/site/export-site.js";
import { heightFaults, labelFaults } from "../support/drawn-labels.js";
import { hardCharts } from "../support/hard-charts.js";
import { launchBrowser } from "../support/lab.js";
import { folderWith, root } from "../support/project.js";
import { chartCell, drawn, markdownCell, notebookOf } from "../support/site.js";

const CHARTS = hardCharts();
const WIDE_FORMULA = `$$\\frac{${"abcdefghij".repeat(8)}}{2}$$`;
const WIDE_TABLE = `${"| column ".repeat(12)}|\n${"|---".repeat(12)}|`;

const [course, hard] = [folderWith(), folderWith()];
await exportSite(root, course);
await exportSite(
  folderWith({
    "notebooks/01-charts.ipynb": notebookOf(...CHARTS.map(chartCell)),
    "notebooks/02-wide.ipynb": notebookOf(markdownCell(`${WIDE_FORMULA}\n\n${WIDE_TABLE}`)),
  }),
  hard,
);
const browser = await launchBrowser();
afterAll(() => browser.close());

const PHONE = { width: 390, height: 740 };
const LAPTOP = { width: 1024, height: 768 };

async function open(folder: string, name: string, viewport: typeof PHONE) {
  const page = await browser.newPage({ viewport });
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(join(folder, name)).href);
  return page;
}

const pages = readdirSync(course).filter((name) => name.endsWith(".html"));

test.each([PHONE, LAPTOP])("at $width px, the hard charts have clear labels", async (viewport) => {
  const charts = await (await open(hard, "01-charts.html", viewport)).locator(".chart").all();
  const faults: string[] = [];
  for (const chart of charts) {
    const title = await (await drawn(chart)).locator("figcaption strong").textContent();
    const own = await labelFaults(chart, 24);
    if (viewport === PHONE) own.push(...(await heightFaults(chart)));
    faults.push(...own.map((fault) => `${title}, ${fault}`));
  }
  expect([charts.length, faults]).toEqual([CHARTS.length, []]);
});

test("the measuring finds each kind of fault", async () => {
  const page = await open(hard, "01-charts.html", LAPTOP);
  const chart = await drawn(page.locator(".chart").first());
  await chart.locator("svg").evaluate((svg) => {
    svg.innerHTML = `<text x="9" y="20">one</text><text x="20" y="24">two</text>
      <text x="-9" y="60">three</text><text x="9" y="90">four</text>
      <g class="mark-rule role-mark"><line transform="translate(20,70)" x2="5" y2="40"/></g>`;
  });
  await chart.getByRole("slider").evaluate((slider) => slider.remove());
  expect(await labelFaults(chart, 2)).toEqual([
    'step 0: "two" overprints "one"',
    'step 0: "three" is cut',
    'step 0: "four" is struck through',
  ]);
});

test("all 81 leaves show their values: on a laptop at once, and on a phone when enlarged", async () => {
  for (const viewport of [LAPTOP, PHONE]) {
    const page = await open(hard, "01-charts.html", viewport);
    const chart = await drawn(page.locator(".chart", { hasText: "81 leaves" }).first());
    await chart.getByRole("slider").press("End");
    if (viewport === PHONE) await chart.getByRole("button", { name: "Enlarge" }).click();
    const numbers = async () => (await chart.locator("svg text").allTextContents()).filter(Number);
    await expect.poll(async () => (await numbers()).length).toBe(81 + 27 + 9 + 3 + 1);
  }
});

/** For each block that is wider than its place: its text, and the cue above it. */
async function overflowing(blocks: Locator) {
  await blocks.page().evaluate(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  return blocks.evaluateAll((all) =>
    all
      .filter((block) => block.scrollWidth > block.clientWidth)
      .map((block) => ({
        text: block.textContent.slice(0, 60),
        hasCue: getComputedStyle(block, "::before").content.includes("Scroll sideways"),
      })),
  );
}

test("on a phone the course's formulas fit, and whatever runs off the edge says so", async () => {
  const page = await open(hard, "02-wide.html", PHONE);
  const blocks = page.locator("pre, .table, .katex-display");
  expect((await overflowing(blocks)).map(({ hasCue }) => hasCue)).toEqual([true, true]);
  for (const name of pages) {
    await page.goto(pathToFileURL(join(course, name)).href);
    expect(
      (await overflowing(blocks)).filter(({ hasCue }) => !hasCue),
      name,
    ).toEqual([]);
    expect(await overflowing(page.locator(".katex-display")), name).toEqual([]);
  }
});
