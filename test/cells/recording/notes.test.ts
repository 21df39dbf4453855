import { describe, expect, test } from "vitest";
import { recordingOf } from "./cells.js";
import { RIGHT, SLIPS } from "./programs.js";

describe.each(Object.entries(SLIPS))("%s", (kind, programs) => {
  test.each(Object.entries(programs))("%s", async (_, program) => {
    const { observations, steps } = await recordingOf("main()", program);
    expect(observations.map((each) => each.kind)).toContain(kind);
    const { step, sentence } = observations.find((each) => each.kind === kind)!;
    expect(sentence).toMatch(`Step ${step}, line ${steps[step].line}: `);
    expect(program.split("\n")[steps[step].line - 1]).toContain("// here");
  });
});

test.each(Object.entries(RIGHT))("no note: %s", async (_, program) => {
  const { notes, calls, cut } = await recordingOf("main()", program);
  expect(notes).toEqual([]);
  expect(calls.length).toBeGreaterThan(3);
  expect(cut).toBeUndefined();
});

test("a note says what was stored or left, and where it changed", async () => {
  const stored = await recordingOf("main()", SLIPS["stored-then-changed"]["a path in a list"]);
  const left = await recordingOf("main()", SLIPS["not-undone"]["no pop"]);
  const repeated = await recordingOf("main()", SLIPS["repeats-ancestor"]["no smaller input"]);
  expect([...stored.notes, ...left.notes, ...repeated.notes]).toMatchInlineSnapshot(`
    [
      "Step 17, line 3: path is stored as [1, 1], and not copied. At step 19, line 7 changes path to [1]. The stored list changes too.",
      "Step 19, line 4: path is [1, 1] when the loop goes on. Before the choice at step 13, line 5, it was [1]. No undo has brought that back.",
      "Step 3, line 1: sum([1, 2]) repeats its ancestor. It is called with the same arguments, inside the call that began at step 1.",
    ]
  `);
});
