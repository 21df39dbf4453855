import { onTestFinished } from "vitest";
import type { Exercise } from "../../dist/course/exercise.js";
import { nodeSandbox } from "../../dist/judge/node/host/host.js";
import { root } from "./project.js";

export const exercise: Exercise = {
  id: "trial",
  courseRoot: root,
  title: "Trial",
  lecture: 0,
  hiddenTests: false,
  imports: ["range"],
  cpuMilliseconds: 2000,
  memoryMegabytes: 64,
  groups: [],
};

export function sandboxFor(source: string, settings: Partial<Exercise> = {}) {
  const sandbox = nodeSandbox({ ...exercise, ...settings }, source);
  onTestFinished(() => sandbox.close());
  return sandbox;
}

/** What comes of calling `f()`. An error that is not the answer's is thrown. */
export const outcomeOf = (source: string, settings?: Partial<Exercise>) =>
  sandboxFor(source, settings)
    .call("f", [])
    .catch((failure) => {
      if (!failure.verdict) throw failure;
      return { verdict: failure.verdict, ...failure.feedback };
    });
