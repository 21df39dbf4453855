// The steppers' controls on the site, and what Chromium really draws of a call stepper.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { callStepper, findFirst, queens, queensView, stepper } from "../../dist/index.js";
import { exportSite } from "../../dist/site/export-site.js";
import { heightFaults, labelFaults } from "../support/drawn-labels.js";
import { launchBrowser } from "../support/lab.js";
import { button, newReader, soon } from "../support/live-site.js";
import { folderWith } from "../support/project.js";
import { recordedPrograms } from "../support/recorded-programs.js";
import { chartCell, drawn, notebookOf } from "../support/site.js";

const recordings = await recordedPrograms();
const charts = [
  stepper(findFirst(queens(4), { trace: true }), { title: "Four queens", view: queensView(4) }),
  ...Object.entries(recordings).map(([title, recording]) => callStepper(recording, { title })),
];
const site = folderWith();
await exportSite(
  folderWith({ "notebooks/01-a.ipynb": notebookOf(...charts.map(chartCell)) }),
  site,
);
const browser = await launchBrowser();
afterAll(() => browser.close());

async function open(viewport = { width: 1024, height: 768 }) {
  const { open: openPage } = await newReader(browser, { viewport });
  return openPage(pathToFileURL(join(site, "01-a.html")).href);
}

test("a stepper starts paused, jumps, plays and pauses, by mouse and by keyboard", async () => {
  const page = await open();
  await page.clock.install();
  const chart = await drawn(page.locator(".chart").first());
  const slider = chart.getByRole("slider");
  await page.clock.pauseAt(Date.now() + 60_000);
  expect(await slider.inputValue()).toBe("0");
  await button(chart, "Next backtrack").click();
  expect(await chart.locator(".news").textContent()).toContain("Backtrack: undo row 2");
  await button(chart, "Next solution").press("Enter");
  await soon(() => chart.locator("svg text", { hasText: "♛" }).count()).toBe(4);

  await button(chart, "Play").click();
  await page.clock.runFor(1900);
  await button(chart, "Pause").press("Space");
  await page.clock.runFor(5000);
  expect(await slider.inputValue()).toBe("3");
  await slider.press("Space");
  await page.clock.runFor(60_000);
  expect([await slider.inputValue(), await button(chart, "Play").count()]).toEqual(["30", 1]);
});

test("a click on a node, a call or a result goes to its step", async () => {
  const page = await open();
  const search = await drawn(page.locator(".chart").first());
  await search.getByRole("slider").press("End");
  const nodes = search.locator(".concat_0_concat_0_layer_1_marks path");
  await soon(() => nodes.count()).toBeGreaterThan(20);
  await nodes.nth(2).click();
  expect(await search.getByRole("slider").inputValue()).toBe("2");

  const calls = await drawn(page.locator(".chart", { hasText: "fibonacci" }));
  const five = recordings.fibonacci.calls.find(({ args }) => args[0] === 5)!;
  await calls.getByRole("slider").press("End");
  await calls.locator("svg").getByText("→ 5", { exact: true }).click();
  expect(await calls.getByRole("slider").inputValue()).toBe(`${five.lastStep}`);
  await calls.locator("svg").getByText("fibonacci(5)", { exact: true }).click();
  expect(await calls.getByRole("slider").inputValue()).toBe(`${five.firstStep}`);
});

test.each([
  { width: 390, height: 740 },
  { width: 390, height: 844 },
  { width: 1024, height: 768 },
])("at $width by $height px, call steppers have clear labels", async (viewport) => {
  const all = await (await open(viewport)).locator(".chart").all();
  const faults: string[] = [];
  for (const chart of all.slice(1)) {
    faults.push(...(await labelFaults(await drawn(chart), 24)));
    if (viewport.width < 600) faults.push(...(await heightFaults(chart)));
  }
  expect([all.length, faults]).toEqual([charts.length, []]);
});
