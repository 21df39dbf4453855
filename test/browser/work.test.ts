// No work is lost on the site: not by a reload, a second tab, a new export, a move or a full disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { launchBrowser } from "../support/lab.js";
import {
  button,
  cellOf,
  downloaded,
  exportCells,
  loadWork,
  newReader,
  retype,
  soon,
  sourcesOn,
} from "../support/live-site.js";
import { root } from "../support/project.js";

const CELLS = { first: "const a = 1;", second: "a + 1", third: "3" };
const FIXTURE = readFileSync(join(root, "test/fixtures/site/work-1.json"), "utf8");
const { url } = await exportCells(CELLS);
const browser = await launchBrowser();
afterAll(() => browser.close());

async function addAfter(cell, text: string) {
  await button(cell, "Add cell").click();
  await cell.page().locator(".cm-content:focus").waitFor();
  await cell.page().keyboard.insertText(text);
}

test("edits and added cells survive a reload, and two tabs follow each other", async () => {
  const { open } = await newReader(browser);
  const [one, two] = [await open(url), await open(url)];
  await retype(cellOf(one, "first"), "const a = 2;");
  await retype(cellOf(two, "third"), "4");
  await addAfter(cellOf(two, "first"), "'lower'");
  await addAfter(cellOf(two, "first"), "'upper'");
  await two.reload();
  const all = ["const a = 2;", "'upper'", "'lower'", "a + 1", "4"];
  await soon(() => sourcesOn(two)).toEqual(all);
  await soon(() => sourcesOn(one)).toEqual(all);
  expect(await one.getByText("Edited", { exact: true }).count()).toBe(2);

  await button(cellOf(one, "first"), "Put back").click();
  await button(one, "Remove").first().click();
  await soon(() => sourcesOn(two)).toEqual(["const a = 1;", "'lower'", "a + 1", "4"]);
  await button(one, "Undo put back").click();
  await button(one, "Undo remove").click();
  await soon(() => sourcesOn(two)).toEqual(all);
});

test("a new export keeps every edit in view, and offers its corrections", async () => {
  const { site, url: address } = await exportCells({ ...CELLS, fourth: "4" });
  const page = await (await newReader(browser)).open(address);
  for (const id of ["first", "second", "third", "fourth"])
    await retype(cellOf(page, id), `// ${id}`);
  await addAfter(cellOf(page, "second"), "// after second");

  await exportCells({ third: "3", fresh: "0", first: "const a = 100;", renamed: "4" }, site);
  await page.reload();
  const gone = ["// second", "// after second"];
  await soon(() => sourcesOn(page)).toEqual(["// third", "0", "// first", "// fourth", ...gone]);
  expect(await page.locator(".leftovers .cell:visible").count()).toBe(2);
  expect(await page.locator(".offers").allInnerTexts()).toEqual([
    "",
    "",
    expect.stringMatching(/has changed this cell[^]*const a = 100;/),
    "",
    "",
    "",
  ]);
  await button(page, "Use the new version").click();
  await soon(() => sourcesOn(page)).toContain("const a = 100;");
  await page.getByText("Your other version").click();
  await button(page, "Use this version").click();
  await soon(() => sourcesOn(page)).toContain("// first");
});

test("all work goes by one file to another browser, which keeps its own", async () => {
  const home = await (await newReader(browser)).open(url);
  expect(await loadWork(home, FIXTURE)).toContain("Loaded 4 pieces");
  await retype(cellOf(home, "third"), "// from home");
  await button(home, "Your work").click();
  const { text } = await downloaded(button(home, "Save all work"));
  expect(Object.keys(JSON.parse(text).items)).toHaveLength(5);

  const school = await (await newReader(browser)).open(url);
  await retype(cellOf(school, "third"), "// from school");
  expect(await loadWork(school, text.slice(0, 99))).toMatch(/^work.json .* Nothing was loaded/);
  expect(await loadWork(school, text)).toContain("For 1 of them you had another version");
  await soon(() => sourcesOn(school)).toEqual([
    'const a = "皇后";',
    "console.log(a);",
    "a + 1",
    "// from school",
  ]);
  await cellOf(school, "third").getByText("came from a file").click();
  await button(cellOf(school, "third"), "Use this version").click();
  await soon(() => sourcesOn(school)).toContain("// from home");
});

test("a course in another folder starts clean, and offers to copy the work", async () => {
  const { open } = await newReader(browser);
  await retype(cellOf(await open(url), "third"), "// mine");
  const moved = await exportCells(CELLS);
  const page = await open(moved.url.replace("01-a", "index"));
  await button(page, "Show your work").click();
  const lecture = await open(moved.url);
  expect(await sourcesOn(lecture)).toEqual(Object.values(CELLS));
  await button(page, "Copy it here").click();
  await soon(() => sourcesOn(lecture)).toContain("// mine");
});

test("a damaged entry is reported and left alone, and its cell is still kept", async () => {
  const page = await (await newReader(browser)).open(url);
  const name = `backtracking:${new URL(".", url).pathname}#cell/01-a/third`;
  await page.evaluate((key) => localStorage.setItem(key, '{"version":2'), name);
  await page.reload();
  await page.getByText("Some stored work is damaged").waitFor();
  await retype(cellOf(page, "third"), "// new");
  await page.reload();
  await soon(() => sourcesOn(page)).toContain("// new");
  expect(await page.evaluate((key) => localStorage.getItem(key), name)).toBe('{"version":2');
});

function forbidStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

function fillStorage() {
  for (let size = 2 ** 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {}
  }
}

test.each([
  ["stores nothing", forbidStorage],
  ["storage is full", fillStorage],
])("the page says so if the browser's %s, and can still save a file", async (words, spoil) => {
  const { context, open } = await newReader(browser);
  await context.addInitScript(spoil);
  const page = await open(url);
  await retype(cellOf(page, "third"), "// unkept");
  await page.getByText(words).waitFor();
  expect((await downloaded(button(page, "Save all work"))).text).toContain("// unkept");
});

test("the page downloads as a notebook, with no output that its code did not make", async () => {
  const page = await (await newReader(browser)).open(url);
  await retype(cellOf(page, "first"), "const a = 5;\n// mine");
  await addAfter(cellOf(page, "second"), "a * 2");
  await cellOf(page, "third").getByRole("textbox").focus();
  const { name, text } = await downloaded(button(page, "Download notebook"));
  const code = (source: string[], outputs: object[] = []) => ({
    cell_type: "code",
    id: expect.stringMatching(/^[\w-]{1,64}$/),
    metadata: {},
    source,
    execution_count: outputs.length > 0 ? 1 : null,
    outputs,
  });
  expect(name).toBe("01-a.ipynb");
  expect(JSON.parse(text)).toEqual({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {},
    cells: [
      { cell_type: "markdown", id: "a", metadata: {}, source: "# A lecture" },
      code(["const a = 5;\n", "// mine"]),
      code(["a + 1"]),
      code(["a * 2"]),
      code(["3"], [{ output_type: "stream", name: "stdout", text: "saved" }]),
    ],
  });
});
