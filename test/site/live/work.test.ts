// The stored form of the reader's work, and the rules that keep any of it from being lost.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Draft } from "../../../src/site/live/work/draft.js";
import { draftItem } from "../../../src/site/live/work/items.js";
import { Store, store } from "../../../src/site/live/work/store.js";
import { merged, readWorkFile, workFileText } from "../../../src/site/live/work/work-file.js";

const FIXTURE = readFileSync(join(import.meta.dirname, "../../fixtures/site/work-1.json"), "utf8");
const KEY = "cell/01-a/first";
const read = (text: string) => readWorkFile(new File([text], "mine.json"));

/** A browser's storage, which may be shared by tabs. */
function shelfWith(entries: Record<string, string> = {}) {
  const texts = new Map(Object.entries(entries));
  const followers: (() => void)[] = [];
  return {
    texts,
    room: Infinity,
    read: async () =>
      [...texts].map(([name, text]) => {
        const [folder, key] = name.split("#");
        return { folder, key, text };
      }),
    async write(folder: string, key: string, text: string | null) {
      if (text && text.length > this.room) throw new DOMException("", "QuotaExceededError");
      if (text === null) texts.delete(`${folder}#${key}`);
      else texts.set(`${folder}#${key}`, text);
      for (const follower of followers) follower();
    },
    follow: async (follower: () => void) => void followers.push(follower),
  };
}

async function tabOn(shelf: ReturnType<typeof shelfWith>, folder = "/a/") {
  const tab = new Store();
  await tab.open(shelf, folder);
  return tab;
}

describe("the store", () => {
  test("opens version 1 whole, and writes it back the same", async () => {
    const entries = Object.entries(JSON.parse(FIXTURE).items).map(([key, item]) => [
      `/a/#${key}`,
      JSON.stringify(item),
    ]);
    const tab = await tabOn(shelfWith(Object.fromEntries(entries)));
    expect(tab.draft(KEY)!.text).toBe('const a = "皇后";');
    expect(tab.progress("nim")).toMatchObject({ passed: 2, total: 5 });
    expect(JSON.parse(workFileText(tab.items))).toEqual(JSON.parse(FIXTURE));
    expect(await read(FIXTURE)).toEqual(tab.items);
  });

  test.each(["{", "null", JSON.stringify({ ...draftItem("later", ""), version: 2 })])(
    "leaves %s as it is, and keeps new work beside it",
    async (text) => {
      const shelf = shelfWith({ [`/a/#${KEY}`]: text });
      await (await tabOn(shelf)).set(KEY, draftItem("new", ""));
      const next = await tabOn(shelf);
      expect(next.draft(KEY)!.text).toBe("new");
      await next.set(KEY, undefined);
      expect([...shelf.texts.values()]).toEqual([text]);
      expect(next.unreadable).toMatchObject([{ text }]);
    },
  );

  test("is shared by two tabs, and not by two courses", async () => {
    const shelf = shelfWith();
    const [one, two, other] = await Promise.all([tabOn(shelf), tabOn(shelf), tabOn(shelf, "/b/")]);
    await Promise.all([one.set(KEY, draftItem("1", "")), two.set("cell/x/y", draftItem("2", ""))]);
    expect([one.items.size, two.items.size, other.items.size]).toEqual([2, 2, 0]);
    expect(other.otherFolders).toEqual(["/a/"]);
  });

  test("holds what does not fit, and stores it once there is room", async () => {
    const shelf = Object.assign(shelfWith(), { room: 0 });
    const tab = await tabOn(shelf);
    await tab.set(KEY, draftItem("big", ""));
    await tab.refresh();
    expect([tab.trouble.value, tab.hasUnkeptWork]).toEqual(["full", true]);
    expect(tab.draft(KEY)!.text).toBe("big");
    shelf.room = Infinity;
    await tab.set("cell/x/y", draftItem("", ""));
    expect([tab.trouble.value, shelf.texts.size]).toEqual([undefined, 2]);
  });
});

describe("a draft", async () => {
  await store.open(shelfWith(), "/a/");

  test("offers a correction, and keeps the edit whichever the reader takes", () => {
    new Draft("cell/p/1", "old").write("mine");
    const draft = new Draft("cell/p/1", "new");
    draft.write("mine, and more");
    expect(draft.isCorrected).toBe(true);
    draft.takeCorrection();
    expect([draft.text, draft.isEdited]).toEqual(["new", false]);
    expect(new Draft("cell/p/1", "newer").text).toBe("newer");
    draft.switchTo(draft.others[0]);
    draft.declineCorrection();
    expect([draft.text, draft.isCorrected, draft.others]).toEqual(["mine, and more", false, []]);
  });

  test("from a file stays marked through typing, and through putting back and undoing", () => {
    const draft = new Draft("cell/p/2", "a\r\n");
    draft.write("mine");
    draft.open("theirs\r\n");
    draft.write(`${draft.text}!`);
    draft.putBack();
    expect([draft.text, draft.isFromFile]).toEqual(["a\n", false]);
    draft.undoPutBack();
    expect([draft.text, draft.isFromFile]).toEqual(["theirs\n!", true]);
    draft.accept();
    expect([draft.isFromFile, draft.others.map(({ text }) => text)]).toEqual([false, ["mine"]]);
  });
});

describe("a file of work", () => {
  test.each([
    ["", "is not a whole file"],
    [FIXTURE.slice(0, -9), "is not a whole file"],
    ['{"cells":[]}', "is not a whole file"],
    [FIXTURE.replace('"version": 1', '"version": 2'), "is from a later version"],
    [FIXTURE.replace('"passed": 2', '"passed": "2"'), "is damaged at items.progress/nim.passed"],
    [FIXTURE.replace("cell/01-a/first", "theme"), "is damaged at items.theme"],
    [" ".repeat(11 * 2 ** 20), "is over 10 MB"],
  ])("number %# is refused by name", async (text, why) => {
    await expect(read(text)).rejects.toThrow(`mine.json ${why}`);
  });

  test("may have passed through a Windows editor", async () => {
    expect(await read(`\uFEFF${FIXTURE.replaceAll("\n", "\r\n")}`)).toEqual(await read(FIXTURE));
  });

  test("loses no text on either side, marks what it brings, and changes nothing a second time", () => {
    const text = fc.constantFrom("a", "b", "c", "d");
    const wording = fc.record({ text, base: fc.constant(""), isFromFile: fc.boolean() });
    const draft = fc
      .uniqueArray(wording, { minLength: 1, selector: (each) => each.text })
      .map(([first, ...others]) => ({ ...draftItem("", ""), ...first, others }));
    const work = fc
      .dictionary(fc.constantFrom("cell/p/1", "cell/p/2"), draft)
      .map((items) => new Map(Object.entries(items)));
    const versions = (items, filter = Boolean) =>
      new Set(
        [...items].flatMap(([key, item]) =>
          [item, ...item.others].filter(filter).map((each) => key + each.text),
        ),
      );
    const trusted = ({ isFromFile }) => !isFromFile;
    fc.assert(
      fc.property(work, work, (here, arriving) => {
        const after = new Map([...here, ...merged(here, arriving)]);
        expect(versions(after)).toEqual(new Set([...versions(here), ...versions(arriving)]));
        expect(versions(after, trusted)).toEqual(versions(here, trusted));
        for (const [key, item] of here) expect(after.get(key)!.text).toBe(item.text);
        expect(merged(after, arriving).size).toBe(0);
      }),
      { seed: 1 },
    );
  });
});
