// Tells the state that holds choices, and should be undone, from the state that is meant to last.
import type { Snapshot } from "../../../charts/calls/recording.js";
import type { Site, Uses } from "../protocol.js";
import { growthOf, type Change, type Changes } from "./changes.js";
import { idOf, isEqual, lastWordOf, type Edit } from "./compare.js";
import type { Run } from "./run.js";

/** A visited set and a forgotten `used` set behave alike, so only the name can tell them apart. */
const LASTING =
  /visit|seen|reached|explored|closed|done|known|tried|dead|failed|memo|cache|result|found|solution|answer|^out|order|log$|trace|history|stack/i;

/** For each recursive function, the names of the parts that hold its choices. */
export function choicesIn(run: Run, calls: Changes[]): Map<Site, Set<string>> {
  const choices = new Map<Site, Set<string>>();
  for (const site of run.facts.sites) {
    const own = calls.filter(({ call }) => call.site === site);
    const names = [...new Set(own.flatMap((changes) => [...changes.own.keys()]))];
    const undone = names.filter((name) =>
      own.some((changes) => undosIn(run, changes, name).length > 0),
    );
    const forgotten = names.filter((name) => isForgotten(run, own, name, undone.length > 0));
    choices.set(site, new Set([...undone, ...forgotten]));
  }
  return choices;
}

/** The changes that follow a recursive call, and are opposite to the change before it. */
export function undosIn(
  { facts: { places } }: Run,
  { own, explores }: Changes,
  name: string,
): Change[] {
  const changes = own.get(name) ?? [];
  return changes.filter((undo, i) => {
    const choice = changes[i - 1];
    if (!choice || choice.explored === undo.explored) return false;
    // To set an item the other way, and explore that, is the next choice.
    const isExplored =
      undo.explored < explores.length && changes[i + 1]?.explored !== undo.explored;
    if (isExplored && undo.edits.every(({ slot, growth }) => slot && growth === 0)) return false;
    return places[choice.step] !== places[undo.step] && isOpposite(choice, undo);
  });
}

function isOpposite(choice: Change, undo: Change): boolean {
  const reverses = (made: Edit, edit: Edit): boolean => {
    const isAmount =
      edit.slot === "" && [made.before, edit.before, edit.after].every(Number.isFinite);
    if (isAmount)
      return (
        (Number(made.after) - Number(made.before)) * (Number(edit.after) - Number(edit.before)) < 0
      );
    return (
      (made.growth === -edit.growth && isEqual(made.before, edit.after)) ||
      (made.slot === edit.slot && made.before === undefined && !edit.after)
    );
  };
  return (
    growthOf(choice) * growthOf(undo) < 0 ||
    undo.edits.some((edit) => choice.edits.some((made) => reverses(made, edit)))
  );
}

/** State that is never undone, though it is changed as a choice is, and the search looks at it. */
function isForgotten(run: Run, calls: Changes[], name: string, undoesOthers: boolean): boolean {
  const word = lastWordOf(name);
  const { site, leadsTo } = calls[0].call;
  const is = (use: keyof Uses): boolean =>
    [site, ...leadsTo].some(({ uses }) => uses[use].includes(word));
  const choosers = calls.filter(
    ({ own, explores }) => explores.length > 0 && own.get(name)?.[0].explored === 0,
  );
  if (LASTING.test(word) || !is("reads") || choosers.length === 0) return false;
  const edits = calls.flatMap((changes) => editsTo(name, changes));
  const isPerChoice = choosers.every((changes) => isInLoop(run, changes, name));
  if (edits.every(({ slot }) => slot === "")) return is("totals") && (undoesOthers || isPerChoice);
  const isMark = ({ after }: Edit): boolean =>
    after === true || (after === 1 && edits.length > 2) || after === undefined;
  if (edits.every(isMark))
    return undoesOthers || (isPerChoice && marksAlternatives(choosers, name));
  // A list that is filled by index grows too, but there a later choice takes the place of this one.
  if (is("pushes"))
    return (isPerChoice || is("copies")) && edits.every(({ growth }) => growth === 1);
  return is("blanks") && isPerChoice && staysFilled(calls, name);
}

/** Is the first change made in a loop, or in a callback that stands for one? */
function isInLoop({ steps }: Run, { call, own }: Changes, name: string): boolean {
  const [{ step: first }] = own.get(name)!;
  return (
    call.site.isAnonymous || call.steps.some((step) => step < first && steps[step].kind === "loop")
  );
}

function editsTo(name: string, { own }: Changes): Edit[] {
  return own.get(name)?.flatMap(({ edits }) => edits) ?? [];
}

/** A walk marks the place that it goes to. A search marks one of several, and only goes deeper. */
function marksAlternatives(choosers: Changes[], name: string): boolean {
  const onlyGoesDeeper = ({ call, explores }: Changes): boolean => {
    const isNext = (arg: Snapshot, i: number): boolean =>
      typeof arg === "number"
        ? Math.abs(arg - Number(call.args[i])) <= 1
        : idOf(arg) === idOf(call.args[i]);
    return explores.every(({ args }) => args.every(isNext));
  };
  const handsOnItsMark = (changes: Changes): boolean => {
    const keys = editsTo(name, changes)[0].slot.split(/[/,]/);
    return changes.explores[0].args.some((arg) =>
      keys.includes(idOf(arg) ? `#${idOf(arg)}` : String(arg)),
    );
  };
  return choosers.every(onlyGoesDeeper) && !choosers.every(handsOnItsMark);
}

/** A call tries several values in a cell, and no later call ever finds that cell to be free. */
function staysFilled(calls: Changes[], name: string): boolean {
  const slots = calls.map((changes) => editsTo(name, changes).map(({ slot }) => slot));
  const distinct = slots.flatMap((own) => [...new Set(own)]);
  return distinct.length < slots.flat().length && new Set(distinct).size === distinct.length;
}
