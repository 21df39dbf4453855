// A student does homework on the exported site, from disk and with no network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { exportSite } from "../../dist/site/export-site.js";
import { launchBrowser } from "../support/lab.js";
import { button, downloaded, newReader, retype, soon } from "../support/live-site.js";
import { backtrack, folderWith, root, workingCopy, writeFiles } from "../support/project.js";
import { drawn } from "../support/site.js";

const site = folderWith();
await exportSite(workingCopy(["exercises/nim", "exercises/futoshiki"]), site);
const browser = await launchBrowser();
afterAll(() => browser.close());

const urlOf = (name: string) => pathToFileURL(join(site, `${name}.html`)).href;
const STARTER = readFileSync(join(root, "exercises/nim/nim.ts"), "utf8");
const RIGHT = readFileSync(join(root, "solutions/nim/nim.ts"), "utf8");
const WRONG = "export const analyse = () => ({ wins: false, plies: 0, move: null });\n";
const ENDLESS = "export function analyse() { for (;;); }\n";

async function openNim(width: number) {
  const reader = await newReader(browser, { viewport: { width, height: 800 }, offline: true });
  const page = await reader.open(urlOf("homework-nim"));
  const pane = page.getByRole("region", { name: "Your answer" });
  const status = () => pane.locator(".reports > [role=status]").textContent();
  const answer = async () => (await downloaded(button(pane, "Download answer"))).text;
  return { reader, page, pane, status, answer };
}

async function tabTo(target: Locator, key = "Tab") {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.and(target.page().locator(":focus")).count()) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} does not reach ${target}`);
}

async function openFile(page: Page, name: string, content: string | Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("at 390 px and by keyboard alone: write, check, download, and get a grade", async () => {
  const { reader, page, pane, status } = await openNim(390);
  const { keyboard } = page;
  const editor = page.getByRole("textbox", { name: "nim.ts" });
  const write = async (text: string) => {
    await pane.locator(".cm-content:focus").waitFor();
    await keyboard.press("ControlOrMeta+a");
    await keyboard.insertText(text);
  };
  await tabTo(editor);
  await write(`${WRONG}const sticks: number = "many";\n`);
  await soon(() => pane.locator(".type-errors").allTextContents()).toEqual([
    expect.stringMatching(/^1 type error.*Line 2Type 'string' is not assignable/),
  ]);
  await keyboard.press("Shift+Enter");
  await soon(status).toBe("Checked: 0/100.");
  expect(await pane.locator(".result").textContent()).toMatch(/wrong answer.*input.*analyse\(/);
  expect((await pane.locator(".result h3").boundingBox())!.y).toBeLessThan(800);

  await write(RIGHT);
  await soon(() => pane.locator(".result h3").textContent()).toBe("Your earlier answer: 0/100");
  await tabTo(button(pane, "Check"));
  await keyboard.press("Enter");
  await soon(status).toBe("Checked: 100/100.");
  await soon(() => pane.locator(".type-errors").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await tabTo(button(pane, "Download answer"));
  const [download] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
  const handedIn = folderWith();
  await download.saveAs(join(handedIn, "class", "ada", download.suggestedFilename()));
  const out = join(handedIn, "results");
  const graded = await backtrack([
    "grade",
    join(handedIn, "class"),
    "--exercise",
    "nim",
    "--out",
    out,
  ]);
  expect(graded.code, graded.stderr).toBe(0);
  const { students } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  expect(students).toMatchObject([{ exercises: { nim: { score: 100, hiddenTests: true } } }]);

  const front = await reader.open(urlOf("index"));
  const progress = () => front.locator(".progress").textContent();
  await soon(progress).toMatch(/1 of 2 complete.*FutoshikiNot startedNim✓ 5 of 5 groups passed/);
  await page.bringToFront();
  await tabTo(editor, "Shift+Tab");
  await write(WRONG);
  await soon(progress).toMatch(/0 of 2 complete.*NimChanged since its last check/);
});

test("a check can be stopped, and the statement's cells use the answer in the editor", async () => {
  const { page, pane, status } = await openNim(1280);
  const [title, box] = await Promise.all([page.locator("h1").boundingBox(), pane.boundingBox()]);
  expect(box!.x).toBeGreaterThan(title!.x + title!.width);
  const isBusy = () => page.locator("main").getAttribute("aria-busy");
  await retype(pane, ENDLESS);
  await button(pane, "Check").click();
  await soon(isBusy).toBe("true");
  await button(page, "Stop").click();
  await soon(status).toBe("You stopped the check.");
  expect([await isBusy(), await pane.locator(".result").count()]).toEqual(["false", 0]);

  await retype(pane, RIGHT);
  await button(page, "Run all").click();
  const plot = page.locator(".chart");
  await plot.scrollIntoViewIfNeeded();
  await soon(() => plot.locator("figcaption").textContent()).toContain("✓ Your answer passes");
  await plot.locator("svg").waitFor();
  expect(await page.locator(".cell .outputs").first().textContent()).toContain("nim: 100/100");
  expect(await status()).toBe("Checked: 100/100.");
  await retype(pane, WRONG);
  await soon(() => page.locator(".cell .state").allTextContents()).toEqual(
    Array(3).fill("Out of date: your answer has changed"),
  );
});

test("opening a file loses nothing and runs nothing, and the starter can be put back", async () => {
  const { page, pane, status, answer } = await openNim(1280);
  await retype(pane, WRONG);
  const refused: [string, string | Buffer, string][] = [
    ["nim.ts", " ".repeat(1_000_001), "over 1 MB"],
    ["nim.ts", Buffer.from(RIGHT, "utf16le"), "not plain text"],
    ["nim.ts", "", "none of the functions of this homework: analyse"],
    ["futoshiki (1).ts", RIGHT, "named for another homework"],
    ["nim.ipynb", "{}", "Choose your nim.ts"],
  ];
  for (const [name, content, reason] of refused) {
    await openFile(page, name, content);
    await soon(status).toContain(reason);
  }
  expect(await answer()).toBe(WRONG);

  const text = `// 不等式\n${RIGHT}`;
  for (const encoding of ["utf16le", "utf8"] as const) {
    const saved = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding);
    await openFile(page, `${encoding}.ts`, saved);
    await soon(status).toBe(`${encoding}.ts is open. It has not been run.`);
    expect(await answer()).toBe(text);
  }
  await button(page.locator(".cell").first(), "Run").click();
  await button(page.getByRole("dialog"), "Cancel").click();
  await soon(() => page.getByRole("alert").textContent()).toContain("chose not to run it");
  expect(await pane.locator(".result").count()).toBe(0);

  await button(pane, "Put back").click();
  expect(await answer()).toBe(STARTER);
  await button(pane, "Undo put back").click();
  await page.reload();
  await pane.getByText("Your other version of this answer").click();
  expect(await answer()).toBe(text);
  await button(pane, "Use this version").click();
  expect(await answer()).toBe(WRONG);
});

test("a corrected starter is offered, and the answer stays", async () => {
  const { page, pane, answer } = await openNim(1280);
  await retype(pane, WRONG);
  const html = readFileSync(join(site, "homework-nim.html"), "utf8");
  writeFiles(site, { "corrected.html": html.replaceAll("in each pile", "in every pile") });
  await page.goto(urlOf("corrected"));
  await pane.getByText("The course has changed this starter").waitFor();
  expect(await answer()).toBe(WRONG);
  await button(pane, "Use the new version").click();
  expect(await answer()).toBe(STARTER.replace("in each pile", "in every pile"));
});

test("a link in the statement leads to the helper file's text", async () => {
  const page = await (await newReader(browser)).open(urlOf("homework-futoshiki"));
  await page.getByRole("link", { name: "search.ts" }).click();
  expect(await page.locator(":target + pre").textContent()).toContain("export function search");
});

test("a cell's chart is a whole figure, and one that cannot be drawn says so", async () => {
  const { page } = await openNim(390);
  const cell = page.locator(".cell").first();
  const draw = async (code: string) => {
    await retype(
      cell,
      `import { explore, queens, show, stepper } from "backtracking-course";\n${code}`,
    );
    await button(cell, "Run").click();
  };
  await draw("show(stepper(explore(queens(4), { trace: true })));");
  const chart = await drawn(cell.locator(".chart"));
  await chart.getByRole("slider").press("ArrowRight");
  expect(await chart.locator(".news").textContent()).toMatch(/^Try 1\./);
  expect(await chart.locator("svg").count()).toBe(2);
  await draw('show({ mark: "no such mark" });');
  await soon(() => cell.getByRole("alert").textContent()).toContain("This chart cannot be drawn");
});
