import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readExercise } from "../../dist/course/exercise.js";
import { Autograders } from "../../dist/judge/node/run/run-autograders.js";
import { folderWith, root } from "../support/project.js";

test("a run reports each answer's slowest call, beside its result", async () => {
  const autograders = await Autograders.open(root);
  onTestFinished(() => autograders.close());
  const exercise = readExercise(root, "werewolf");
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
