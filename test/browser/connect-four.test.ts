// Lecture 10's board, played from disk.
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { checkConnectFour, connectFour, solveConnectFour } from "../../dist/index.js";
import { exportSite } from "../../dist/site/export-site.js";
import { launchBrowser } from "../support/lab.js";
import { folderWith, root } from "../support/project.js";

const site = folderWith();
await exportSite(root, site);
const browser = await launchBrowser();
afterAll(() => browser.close());

async function openBoard(options: BrowserContextOptions = {}) {
  const page = await browser.newPage(options);
  const [requests, faults] = [[] as string[], [] as string[]];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${pathToFileURL(site)}/10-a-real-game.html`);
  const board = page.getByRole("region", { name: "Connect Four" });
  const status = board.getByRole("status");
  return {
    page,
    requests,
    button: (name: string) => board.getByRole("button", { name }),
    stones: () => board.locator("[data-stone]").count(),
    status,
    async reply() {
      await status.getByText("The engine played").waitFor();
      return status.innerText();
    },
  };
}

test("a whole game by touch, on a phone: the engine guesses, then solves, and keeps its word", async () => {
  const viewport = { width: 390, height: 800 };
  const { page, requests, button, stones, status, reply } = await openBoard({
    viewport,
    hasTouch: true,
  });
  await status.scrollIntoViewIfNeeded();
  expect(requests.filter((url) => url.includes("connect-four"))).toEqual([]);
  const box = (await button("Column 7").boundingBox())!;
  expect([box.width >= 40, box.x + box.width <= 390]).toEqual([true, true]);

  const game = connectFour();
  const said: string[] = [];
  let position = "";
  while (game.moves(position).length > 0) {
    // The reader fills the columns from the edges, and blocks what must be blocked.
    const isSafe = (next: string) =>
      game.moves(next).every((move) => game.score(next + move) === 0);
    const moves = game.moves(position).toReversed();
    const column = moves.find((move) => isSafe(position + move)) ?? moves[0];
    await button(`Column ${column}`).tap();
    await expect.poll(stones, { timeout: 30_000 }).toBe(position.length + 2);
    const news = await reply();
    position += column + /column (\d)/.exec(news)![1];
    said.push(news);
    if (!news.includes("solved")) continue;
    const engineStones = 22 + solveConnectFour(position).score;
    expect(news).toContain(`the engine wins in ${engineStones - position.length / 2} move`);
  }
  expect(said[0]).toMatch(/That was a guess, after looking \d+ stones ahead/);
  expect(said.at(-2)).toMatch(/solved the position.* in 1 move\./);
  expect(said.at(-1)).toContain("The engine has won");
  expect(checkConnectFour(position)[0]).toContain("four in a row");
  expect(await page.locator("[data-marked]").count()).toBeGreaterThanOrEqual(4);

  await button("Column 4").tap({ force: true });
  await button("Take back").tap();
  await expect.poll(stones).toBe(position.length - 2);
});

test("by keyboard: a move, taken back while the engine thinks, gets no late reply", async () => {
  const { page, button, stones, status, reply } = await openBoard();
  await button("Column 1").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await status.getByText("You played column 6").waitFor();
  await button("Take back").press("Space");
  await status.getByText("taken back").waitFor();
  await page.keyboard.press("1");
  await reply();
  expect(await stones()).toBe(2);
  expect(await page.locator(":focus").getAttribute("aria-label")).toMatch(
    /^Column 1, from the bottom: orange/,
  );
  expect(await button("Column 6").getAttribute("aria-label")).not.toContain("orange");

  await button("Engine starts").press("Enter");
  await expect.poll(stones, { timeout: 30_000 }).toBe(1);
  expect(await reply()).toContain("column 4");
  await button("New game").press("Enter");
  await expect.poll(stones).toBe(0);
});
