import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readExercise } from "../../dist/course/exercise.js";
import { Autograders } from "../../dist/judge/node/run/run-autograders.js";
import { editFile } from "../support/handout.js";
import { folderWith, root, workingCopy } from "../support/project.js";

test("a run reports each answer's slowest call, beside its result", async () => {
  const copy = workingCopy(["exercises/werewolf"]);
  editFile(join(copy, "exercises/werewolf/exercise.json"), (text) => text.replace("1000", "50"));
  const autograders = await Autograders.open(copy);
  onTestFinished(() => autograders.close());
  const exercise = readExercise(copy, "werewolf");
  const files = [
    join(root, "solutions/werewolf/wrong/endless-loop.ts"),
    join(folderWith({ "broken.ts": "(" }), "broken.ts"),
  ];
  const slowest = new Map();
  const results = await autograders.run(
    files.map((file) => ({ exercise, file })),
    ({ file }, _, timing) => slowest.set(file, timing.slowestMilliseconds),
  );
  expect(slowest.get(files[0])).toBeGreaterThan(exercise.cpuMilliseconds);
  expect(slowest.get(files[1])).toBeUndefined();
  expect(JSON.stringify(results)).not.toContain("Milliseconds");
});
