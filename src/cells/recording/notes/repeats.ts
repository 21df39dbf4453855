// Finds a call that repeats its ancestor, and so has made no progress.
import type { Observation } from "../../../charts/calls/recording.js";
import { snapshotText } from "../../../charts/calls/values.js";
import { isEqual, lastWordOf, partsAt } from "./compare.js";
import { ancestorsOf, type Call, type Run } from "./run.js";

/** A cycle of more calls than this is not looked for. */
const LONGEST_CYCLE = 200;

export function repeatedAncestor(run: Run): Observation[] {
  for (const call of run.calls.filter(
    ({ isRecursive, site }) => isRecursive && !site.isAnonymous,
  )) {
    const ancestor = twinOf(call);
    if (ancestor && isStuck(run, ancestor, call)) {
      const text = `${call.name}(${call.args.map((arg) => snapshotText(arg)).join(", ")})`;
      const where = `inside the call that began at step ${ancestor.firstStep}`;
      const sentence = `${text} repeats its ancestor. It is called with the same arguments, ${where}.`;
      return [run.observation("repeats-ancestor", call.firstStep, sentence)];
    }
  }
  return [];
}

function twinOf(call: Call): Call | undefined {
  let distance = 0;
  for (const ancestor of ancestorsOf(call)) {
    if (++distance > LONGEST_CYCLE) break;
    const isSame =
      ancestor.site === call.site && call.args.every((arg, i) => isEqual(arg, ancestor.args[i]));
    if (isSame) return ancestor;
  }
  return undefined;
}

/**
 * Right code repeats its arguments too, and makes its progress in other variables, perhaps in some
 * that cannot be seen. So the run must be endless, or be ended only by counting its calls.
 */
function isStuck({ steps, facts }: Run, ancestor: Call, call: Call): boolean {
  const before = new Map(
    partsAt(steps[ancestor.firstStep]).map(({ name, value }) => [name, value]),
  );
  const changed = partsAt(steps[call.firstStep]).filter(
    ({ name, value }) => before.has(name) && !isEqual(value, before.get(name)),
  );
  const hasArguments = call.args.length > 0;
  if (facts.isTooDeep && call.lastStep === undefined)
    return changed.length === 0 || (hasArguments && facts.isStopped);
  const isGuard = (name: string): boolean =>
    call.site.uses.guards.includes(name) &&
    facts.sites.every(({ uses }) => !uses.reads.includes(name) || uses.guards.includes(name));
  const onlyCounts = (part: string): boolean => {
    const values = steps.flatMap((step) => partsAt(step).filter(({ name }) => name === part));
    const moves = values
      .slice(1)
      .map(({ value }, i) => Math.sign(Number(value) - Number(values[i].value)));
    return moves.every((move) => move >= 0) || moves.every((move) => move <= 0);
  };
  return (
    hasArguments &&
    changed.length > 0 &&
    changed.every(({ name, value }) => typeof value === "number" && isGuard(lastWordOf(name))) &&
    changed.every(({ name }) => onlyCounts(name))
  );
}
