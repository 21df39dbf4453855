// `init`, `new` and `verify`. test/install runs the copies that they make.
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { leaksIn } from "./support/leaks.js";
import { backtrack, folderWith, root, workingCopy, writeFiles } from "./support/project.js";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const reference = read(root, "solutions/nim/nim.ts");
const listing = (copy: string) =>
  ["notebooks", "exercises"].flatMap((part) => readdirSync(join(copy, part)));

async function init(cwd: string, ...args: string[]) {
  const { code, stdout, stderr } = await backtrack(["init", ...args], { cwd });
  expect(code, stderr).toBe(0);
  return stdout + stderr;
}

function editNotebook(path: string, edit: (cells: Record<string, unknown>[]) => void) {
  const notebook = JSON.parse(read(path));
  edit(notebook.cells);
  writeFileSync(path, JSON.stringify(notebook));
}

describe("a student's copy", () => {
  test("holds no answer, wherever the instructor has left one", async () => {
    const [own, copy] = [workingCopy(), folderWith()];
    const output = { output_type: "stream", name: "stdout", text: reference };
    const ran = (source: string) => ({
      cell_type: "code",
      source,
      metadata: {},
      outputs: [output],
    });
    writeFiles(own, {
      "exercises/nim/nim.ts": reference,
      "exercises/nim/nim copy.ts": reference,
      "exercises/nim/nim.js": reference,
      "exercises/nim/.ipynb_checkpoints/nim-checkpoint.ts": reference,
      "notebooks/Untitled.ipynb": JSON.stringify({ cells: [ran(reference)] }),
      "notebooks/scratch-pad.ts": reference,
    });
    editNotebook(join(own, "exercises/futoshiki/futoshiki.ipynb"), (cells) =>
      cells.push(ran(reference)),
    );
    editNotebook(join(own, "exercises/werewolf/werewolf.ipynb"), (cells) => {
      for (const cell of cells) if (cell.cell_type === "code") cell.outputs = [output];
    });
    editNotebook(join(own, "notebooks/06-minimax.ipynb"), (cells) =>
      cells.push(ran('await check("nim")')),
    );
    expect(leaksIn(own)).toEqual(
      expect.arrayContaining(["exercises/werewolf/werewolf.ipynb", "exercises/nim/nim.ts"]),
    );

    expect(await init(own, copy)).toMatch(
      /code in futoshiki.ipynb has been edited[^]*code in nim.ts has been/,
    );
    expect(leaksIn(copy)).toEqual([]);
    for (const id of readdirSync(join(root, "exercises"))) {
      expect(readdirSync(join(copy, "exercises", id))).toEqual(
        readdirSync(join(root, "exercises", id)),
      );
    }
    expect(read(copy, "exercises/nim/nim.ts")).toBe(read(root, "exercises/nim/nim.ts"));
  });

  test("is never made over the solutions, which the instructor's has", async () => {
    const copy = folderWith();
    await init(root, copy, "--instructor");
    expect(leaksIn(copy)).toContainEqual(expect.stringMatching(/^vendor/));
    expect(await init(root, copy, "--instructor", "--through", "0")).toContain("1 removed");
    expect(await backtrack(["init", copy])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("holds the solutions"),
    });
  });

  test("keeps to its release until it is given another", async () => {
    const copy = folderWith();
    await init(root, copy, "--through", "1", "--release", "06", "nim");
    const released = [
      "00-start-here.ipynb",
      "01-backtracking.ipynb",
      "06-minimax.ipynb",
      "exhaustive-search",
      "nim",
    ];
    expect(listing(copy)).toEqual(released);
    expect(await init(root, copy)).toContain("0 files added, 0 updated, 0 removed");
    await init(root, copy, "--release", "02");
    expect(listing(copy)).toEqual(released.toSpliced(2, 0, "02-queens.ipynb"));
    expect(await init(root, copy, "--through", "0")).toContain(
      "removed: notebooks/01-backtracking.ipynb",
    );
    expect(listing(copy)).toEqual([released[0], "02-queens.ipynb", released[2], "nim"]);
    expect(readdirSync(join(copy, "vendor"))).toHaveLength(1);
    expect((await backtrack(["init", copy, "--release", "nym"])).stderr).toMatch(
      /no lecture or exercise "nym"/,
    );
  });

  test("takes corrections, and never loses an edit", async () => {
    const [own, copy] = [
      workingCopy(),
      folderWith({ "package.json": '{ "dependencies": { "mine": "1" } }' }),
    ];
    await init(own, copy);
    const [ran, edited] = ["notebooks/01-backtracking.ipynb", "notebooks/02-queens.ipynb"];
    const note = (source: string) => ({ cell_type: "markdown", source, metadata: {} });
    editNotebook(join(copy, ran), (cells) =>
      cells.forEach((cell) => cell.outputs && (cell.outputs = [])),
    );
    editNotebook(join(copy, edited), (cells) => cells.push(note("My own note")));
    writeFiles(copy, {
      "exercises/nim/nim.ts": "// mine",
      "exercises/werewolf/werewolf.ts": "// mine",
    });
    rmSync(join(copy, "exercises/futoshiki/futoshiki.ts"));
    for (const name of [ran, edited])
      editNotebook(join(own, name), (cells) => cells.push(note("A correction")));
    appendFileSync(join(own, "exercises/nim/nim.ts"), "// A correction\n");
    expect(await backtrack(["verify", "nim", "--update"], { cwd: own })).toMatchObject({ code: 0 });

    const kept = [...(await init(own, copy)).matchAll(/edited (\S+), .* is (\S+)/g)];
    expect(kept.map(([, name]) => name)).toEqual([edited, "exercises/nim/nim.ts"]);
    for (const path of [ran, ...kept.map(([, , beside]) => beside)])
      expect(read(copy, path)).toContain("A correction");
    expect(read(copy, edited)).toContain("My own note");
    expect(existsSync(join(copy, "exercises/futoshiki/futoshiki.ts"))).toBe(true);
    expect(JSON.parse(read(copy, "package.json")).dependencies.mine).toBe("1");
    await init(own, copy, "--through", "0");
    for (const id of ["nim", "werewolf"])
      expect(read(copy, `exercises/${id}/${id}.ts`)).toBe("// mine");
  });
});

test("a new exercise verifies, each broken claim is caught, and only an issued starter goes out", async () => {
  const cwd = workingCopy(["solutions/seed.txt"]);
  cpSync(join(root, "exercises/nim"), join(cwd, "exercises/nim"), { recursive: true });
  const run = (...args: string[]) => backtrack(args, { cwd });
  expect(await run("new", "row-of-seats", "--lecture", "4")).toMatchObject({ code: 0 });
  expect((await run("new", "row-of-seats")).stderr).toContain("exists already");
  expect((await run("new", "../up")).code).toBe(2);
  const copy = folderWith();
  expect(await init(cwd, copy, "--release", "row-of-seats")).toContain("row-of-seats is a draft");
  expect(await run("verify", "row-of-seats", "--update")).toMatchObject({ code: 0 });
  await init(cwd, copy);
  expect(readdirSync(join(copy, "exercises/row-of-seats"))).toHaveLength(6);

  const at = "solutions/row-of-seats";
  const right = read(cwd, at, "row-of-seats.ts");
  writeFiles(cwd, {
    "exercises/row-of-seats/row-of-seats.ts": right,
    [`${at}/alternative.ts`]: "export const countSeatings = () => 1",
    [`${at}/cases.ts`]: read(cwd, at, "cases.ts").replace("range(3, 10)", "range(3, 9)"),
    [`${at}/wrong/no-prune.ts`]: right,
    [`${at}/wrong/unlisted.ts`]: "",
  });
  editNotebook(join(cwd, "exercises/row-of-seats/row-of-seats.ipynb"), (cells) => {
    cells[0].source = "A correction";
    cells.at(-1)!.source = right;
  });
  const { code, stdout } = await run("verify", "row-of-seats");
  expect([code, stdout.match(/✓.*/g)]).toEqual([
    1,
    ["✓ the reference passes", "✓ wrong/gap-at-the-end.ts gets its verdicts"],
  ]);
  expect(stdout.match(/^  ✗/gm)).toHaveLength(7);
  await run("verify", "row-of-seats", "--update");
  await init(cwd, copy);
  const given = ["ts", "ipynb"].map((kind) =>
    read(copy, `exercises/row-of-seats/row-of-seats.${kind}`),
  );
  expect(given.join()).toMatch(/Not written yet[^]*A correction[^]*await check/);
  expect(given.join()).not.toContain("The prune");
});
