// A student's path, by their README alone: from `npm start` in a new copy to a passed check.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser, NotebookPage, startLab } from "../support/lab.js";
import { npmScript } from "../support/npm.js";
import { backtrack, folderWith, root } from "../support/project.js";

const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });

test("from the start to a passed check", { timeout: 600_000 }, async () => {
  const copy = folderWith();
  await backtrack(["init", copy]);
  const lab = await startLab(copy, [npmScript, "start", "--"]);
  const browser = await launchBrowser();
  onTestFinished(async () => void (await Promise.all([browser.close(), lab.stop()])));
  const page = await browser.newPage({ viewport: { width: 1300, height: 1200 } });
  const notebook = new NotebookPage(page);
  const follow = (text: string) =>
    page.locator(`.jp-NotebookPanel:not(.lm-mod-hidden) a[href*="${text}"]`).first().click();

  await notebook.open(lab.url);
  await notebook.runAll();
  expect(await page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').count()).toBe(0);
  await follow("nim.ipynb");
  await page.getByRole("heading", { name: "Homework · Nim" }).waitFor();
  await notebook.idle();

  const cell = await notebook.cell("await check");

  async function checkAnswer(file: string) {
    const before = await cell.locator(".jp-InputPrompt").textContent();
    const answer = readFileSync(join(root, "solutions/nim", file), "utf8");
    await follow("nim.ts");
    await page.locator(".jp-FileEditor .cm-content").click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(answer);
    await page.getByRole("tab", { name: "nim.ipynb" }).click();
    await notebook.start(cell);
    await soon(() => cell.locator(".jp-InputPrompt").textContent()).not.toBe(before);
    await cell.locator(".jp-InputPrompt", { hasText: /\d/ }).waitFor({ timeout: 90_000 });
    return cell.locator(".jp-OutputArea").textContent();
  }
  // Nothing is saved by hand, and the first result that appears must be the new text's.
  expect(await checkAnswer("nim.ts")).toMatch(
    /nim: 100\/100[^]*as saved at [^]*not the final grade/,
  );
  expect(await checkAnswer("wrong/misere-swapped.ts")).toMatch(/nim: 25\/100[^]*analyse\(/);

  await notebook.start(cell, "// An edit to a notebook.");
  await soon(async () => readFileSync(join(copy, "exercises/nim/nim.ipynb"), "utf8")).toContain(
    "// An edit to a notebook.",
  );
});
