// Finds shared state that differs, after an undo, from what it was before the choice.
//
// Much state is right to differ: counters, results, tables. So a part of the state counts only if it
// looks like a choice, and only if the search goes on while the difference is still there.
import { isCollection, type Observation, type Snapshot } from "../../../charts/calls/recording.js";
import { snapshotText } from "../../../charts/calls/values.js";
import { Changes, growthOf, type Change } from "./changes.js";
import { choicesIn, undosIn } from "./choices.js";
import { editsBetween, idOf, isEqual, type Edit } from "./compare.js";
import { ancestorsOf, type Call, type Run } from "./run.js";

export function notUndone(run: Run): Observation[] {
  const recursive = run.calls.filter(({ isRecursive }) => isRecursive);
  const all = new Map(recursive.map((call) => [call, new Changes(run, call)]));
  const choices = choicesIn(run, [...all.values()]);
  const ended = recursive.filter(({ ending }) => ending === "returned");
  const found = new Map<string, Observation>();
  for (const call of ended.toSorted((a, b) => a.lastStep! - b.lastStep!)) {
    const changes = all.get(call)!;
    for (const name of changes.own.keys()) {
      if (found.has(name) || !choices.get(call.site)?.has(name)) continue;
      const isLeft =
        differs(changes, name, call.firstStep, call.lastStep!) &&
        isLeftBehind(run, all, call, name);
      if (isLeft || undoesWrongly(run, changes, name)) {
        found.set(name, describe(run, changes, name));
      }
    }
  }
  return [...found.values()];
}

function differs(changes: Changes, name: string, from: number, to: number): boolean {
  const [before, after] = [changes.at(from), changes.at(to)];
  if (!before.has(name) || !after.has(name)) return false;
  const own = changes.own.get(name)?.flatMap(({ edits }) => edits) ?? [];
  // An item that was missing and is now blank has been cleared, unless it was pushed on a stack.
  const isStack =
    Object(after.get(name)).kind === "list" && own.every(({ growth }) => growth !== 0);
  const isCleared = ({ before: first, after: last }: Edit): boolean =>
    first === undefined ? isBlank(last) && !isStack : first === false && !last;
  // Items that are taken out of a list and put back may stand in another order.
  if (own.some(({ growth }) => growth !== 0) && isReordered(before.get(name), after.get(name)))
    return false;
  const edits = editsBetween(before.get(name), after.get(name));
  return edits.some((edit) => !isCleared(edit));
}

function isReordered(a: Snapshot, b: Snapshot): boolean {
  if (!isCollection(a) || !isCollection(b) || a.kind === "map" || a.kind === "object") return false;
  const [these, those] = [a, b].map(({ items }) =>
    items.map((item) => snapshotText(item)).toSorted(),
  );
  // Of a long list only the start is known, so only its size can be compared.
  return (
    a.size === b.size && (a.size > a.items.length || these.every((text, i) => text === those[i]))
  );
}

function isBlank(item: unknown): boolean {
  return !item || item === -1;
}

/** Does the search go on, and does the caller that carries it on fail to put the state right? */
function isLeftBehind(run: Run, all: Map<Call, Changes>, call: Call, name: string): boolean {
  const hasSucceeded = call.result === true || idOf(call.result) !== undefined;
  // A position that a successful call has moved on, as in a parser.
  if (hasSucceeded && !isCollection(all.get(call)!.at(call.firstStep).get(name))) return false;
  let child = call;
  for (const ancestor of ancestorsOf(call)) {
    const changes = all.get(ancestor);
    const index = changes?.explores.indexOf(child) ?? -1;
    if (!changes || index < 0 || child.lastStep === undefined) return false;
    const undoes = [...changes.own.values()].flat().some(({ explored }) => explored > index);
    const turns = changes.stepsBefore(index + 1).filter((step) => run.steps[step].kind === "loop");
    const goesOn = undoes || (turns.length > 1 && !hasSetFlag(changes, turns[0]));
    if (index + 1 < changes.explores.length || (goesOn && !hasSucceeded)) {
      return !putsRight(changes, index, name);
    }
    child = ancestor;
  }
  return false;
}

/** A search may end by setting `isDone`, and then pass through the rest of its loops. */
function hasSetFlag(changes: Changes, step: number): boolean {
  const before = changes.at(changes.call.firstStep);
  return [...changes.at(step)].some(
    ([name, value]) => typeof value === "boolean" && value !== before.get(name),
  );
}

/** After its recursive call number `index`, does a call put right what that one has left? */
function putsRight(changes: Changes, index: number, name: string): boolean {
  const [last, next] = [changes.stepsBefore(index).at(-1), changes.stepsBefore(index + 1).at(0)];
  // The recording ends here, or the call was given a copy.
  if (last === undefined || next === undefined) return true;
  return (
    isEqual(changes.at(last).get(name), changes.at(next).get(name)) ||
    goesBack(changes, index, name)
  );
}

/** After its recursive call number `index`, does a call come back to a state from before its choice? */
function goesBack(changes: Changes, index: number, name: string): boolean {
  const valueAt = (step: number): Snapshot => changes.at(step).get(name);
  const distinct = (steps: number[]): number[] => [
    ...new Map(steps.map((step) => [valueAt(step), step])).values(),
  ];
  const before = distinct(changes.stepsBefore(index));
  const chosen = valueAt(changes.stepsBefore(index).at(-1) ?? changes.call.firstStep);
  const earlier = before.filter((step) => !isEqual(valueAt(step), chosen));
  const starts = [changes.call.firstStep, ...(earlier.length > 0 ? earlier : before)];
  return distinct(changes.stepsBefore(index + 1)).some((to) =>
    starts.some((from) => !differs(changes, name, from, to)),
  );
}

/** Does the call make another choice after an undo that did not work? */
function undoesWrongly(run: Run, changes: Changes, name: string): boolean {
  const all = changes.own.get(name)!;
  // To take away less than was added may be the next choice.
  const isWhole = (undo: Change): boolean =>
    growthOf(undo) === -growthOf(all[all.indexOf(undo) - 1]) && undo.edits[0].slot !== "";
  return undosIn(run, changes, name).some(
    (undo) =>
      undo.explored < changes.explores.length &&
      isWhole(undo) &&
      !goesBack(changes, undo.explored - 1, name),
  );
}

/** The difference is shown where it first stands: at the next turn of the loop, or at the end. */
function describe(run: Run, changes: Changes, name: string): Observation {
  const { call } = changes;
  const [{ step: choice, explored }] = changes.own.get(name)!;
  const heads = call.steps.filter((step) => run.steps[step].kind === "loop");
  const loops = heads.filter((step) => step <= choice).map((step) => run.steps[step].line);
  // A loop that is only part of the choice, or of the undo, is not the one.
  const explore = changes.explores[explored];
  const line =
    explore &&
    heads
      .map((step) => (step > explore.firstStep ? run.steps[step].line : 0))
      .find((each) => loops.includes(each));
  const isNextTurn = (step: number): boolean =>
    step > choice && run.steps[step].line === (line ?? loops[0]);
  const step =
    heads.find((each) => isNextTurn(each) && differs(changes, name, choice, each)) ??
    call.lastStep!;
  const from = step === call.lastStep ? call.firstStep : choice;
  const [before, after] = [from, step].map((each) => snapshotText(changes.at(each).get(name)));
  const moment = step === call.lastStep ? `${call.name} returns` : "the loop goes on";
  const earlier = `Before the choice at step ${choice}, line ${run.steps[choice].line}, it was ${before}.`;
  const text = `${name} is ${after} when ${moment}. ${earlier} No undo has brought that back.`;
  return run.observation("not-undone", step, text);
}
