// Stepping through one's own code on the site: from a failed check, and from a cell.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { exportSite } from "../../dist/site/export-site.js";
import { launchBrowser } from "../support/lab.js";
import { button, cellOf, newReader, retype, soon } from "../support/live-site.js";
import { folderWith, root } from "../support/project.js";

const browser = await launchBrowser();
afterAll(() => browser.close());
const site = folderWith();
await exportSite(root, site);

const ANSWER = `export function subsets(weights: number[], target: number): number[][] {
  const [found, path]: [number[][], number[]] = [[], []];
  function extend(from: number, left: number): void {
    if (left === 0) found.push(path);
    for (let i = from; i < weights.length; i++) {
      path.push(weights[i]);
      extend(i + 1, left - weights[i]);
      path.pop();
    }
  }
  extend(0, target);
  return found;
}`;

async function homework(width: number) {
  const { open } = await newReader(browser, { viewport: { width, height: 800 } });
  const page = await open(pathToFileURL(join(site, "homework-distinct-subsets.html")).href);
  await retype(page.locator(".answer"), ANSWER);
  return page;
}

test.each([1280, 390])("one click shows a failing input step by step, at %i px", async (width) => {
  const page = await homework(width);
  await button(page, "Check").click();
  await button(page, "Step through this input").first().click();
  const dialog = page.getByRole("dialog");
  await dialog.locator(".chart.live").waitFor();
  await button(dialog, "Next note").click();
  await soon(() => dialog.locator(".news").textContent()).toContain("line 4: path is stored as");
  expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await button(dialog, "Close").click();
  await soon(() => dialog.count()).toBe(0);
});

test("a cell steps through the answer, and through its own code up to an error", async () => {
  const page = await homework(1280);
  const id = await page.locator(".cell[data-id]").first().getAttribute("data-id");
  const cell = cellOf(page, id!);
  const shown = async (code: string) => {
    await retype(cell, `import { stepAnswer, traceCalls } from "backtracking-course";\n${code}`);
    await button(cell, "Run").click();
  };
  await shown(`await stepAnswer("distinct-subsets", "subsets", [1, 2], 3)`);
  await soon(() => cell.textContent()).toContain("subsets in your distinct-subsets.ts");
  await shown(
    `function down(n) {\n  return n ? down(n - 1) : n.a.b;\n}\ntraceCalls(() => down(2))`,
  );
  await soon(() => cell.getByRole("alert").textContent()).toContain("line 3, in down");
  expect(await cell.textContent()).toContain("The steps up to the error");
});
