// Looks through a recorded run for signs of the classic slips.
import type { Observation } from "../../../charts/calls/recording.js";
import { repeatedAncestor } from "./repeats.js";
import { Run, type RunFacts } from "./run.js";
import { storedThenChanged } from "./stored.js";
import { notUndone } from "./undo.js";

const MAX_OBSERVATIONS = 5;

export function observe(facts: RunFacts): Observation[] {
  const run = new Run(facts);
  const all = [storedThenChanged, notUndone, repeatedAncestor].flatMap((look) => look(run));
  return all.toSorted((a, b) => a.step - b.step).slice(0, MAX_OBSERVATIONS);
}
