// Opens the pages of a small course in Chromium, as a reader does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { exportSite } from "../../dist/site/export-site.js";
import { folderWith } from "./project.js";
import { markdownCell, notebookOf } from "./site.js";

export const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

/** Exports one lecture with these cells, by id. Each has the saved output "saved". */
export async function exportCells(cells: Record<string, string>, site = folderWith()) {
  const outputs = [{ output_type: "stream", name: "stdout", text: "saved" }];
  const code = Object.entries(cells).map(([id, source]) => {
    return { cell_type: "code", id, metadata: {}, source, execution_count: 1, outputs };
  });
  const notebook = notebookOf(markdownCell("# A lecture"), ...code);
  await exportSite(folderWith({ "notebooks/01-a.ipynb": notebook }), site);
  return { site, url: pathToFileURL(join(site, "01-a.html")).href };
}

/** A browser profile of its own. The test fails on any error that a page does not handle. */
export async function newReader(browser: Browser, options: BrowserContextOptions = {}) {
  const context = await browser.newContext(options);
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  const open = async (url: string) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  return { context, open };
}

export const cellOf = (page: Page, id: string) => page.locator(`.cell[data-id="${id}"]`);

/** The code of each cell on the page, in an editor or not. */
export const sourcesOn = (page: Page) =>
  page
    .locator(".cell:not(.removed) > .code-box")
    .evaluateAll((boxes) =>
      boxes.map(
        (box) =>
          box.querySelector("textarea")?.value ??
          [...box.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"),
      ),
    );

export async function retype(cell: Locator, text: string) {
  await cell.getByRole("textbox").focus();
  await cell.locator(".cm-content").fill(text);
}

export async function downloaded(from: Locator) {
  const [download] = await Promise.all([from.page().waitForEvent("download"), from.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function loadWork(page: Page, text: string) {
  await button(page, "Your work").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Load work").click();
  const file = { name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
  const report = await page.locator("dialog :is([role=status] p, [role=alert])").textContent();
  await button(page, "Close").click();
  return report;
}
