// What the tree says of each call: its arguments, its result, and whether it repeats another.
import { cached } from "../../drawing/table.js";
import { clipped, columnsIn } from "../../drawing/text.js";
import { isCollection, type RecordedCall, type Recording, type Snapshot } from "../recording.js";
import { Contents, snapshotText } from "../values.js";

interface ToldCall {
  /** An index in the recording's `functions`. */
  function: number;
  name: string;
  args: string[];
  /** Such as `path=[1, 3]`: the outer variable that tells this call from its parent. */
  setting?: string;
  /** The tree has a callback only while it runs. The calls that it makes hang from its parent. */
  isCallback?: true;
  /** The nearest caller that is no callback, or -1 for a root. */
  parent: number;
  born: number;
  ended?: number;
  /** In full, and ever more briefly. It is absent if the call returned nothing. */
  result?: string[];
  threw?: true;
  /** An earlier call, with the same arguments and the same result. */
  repeats?: number;
}

export interface ToldTree {
  calls: ToldCall[];
  /** By function. */
  parameters: string[][];
}

const RESULT_LENGTHS = [120, 24, 12];

export function tellCalls(recording: Recording): ToldCall[] {
  const recursive = recursiveFunctions(recording.calls);
  const isAnonymous = (own: number): boolean => recording.functions[own].isAnonymous;
  // Where only functions with no name recurse, they are the tree.
  const hasNamedRecursion = ![...recursive].every(isAnonymous);
  const isCallback = ({ function: own, parent }: RecordedCall): boolean =>
    parent !== undefined && isAnonymous(own) && (hasNamedRecursion || !recursive.has(own));
  const calls: RecordedCall[] = [];
  for (const call of recording.calls) {
    const caller = call.parent === undefined ? undefined : recording.calls[call.parent];
    calls.push(
      caller && isCallback(caller) ? { ...call, parent: calls[call.parent!].parent } : call,
    );
  }
  const settings = settingsOf({ ...recording, calls });
  const repeats = repeatsIn(recording, settings, recursive);
  return calls.map((call, id) => {
    const { name, args, parent = -1, firstStep, lastStep, ending, result } = call;
    const setting = settings[id];
    const texts = RESULT_LENGTHS.map((length) => snapshotText(result, length));
    return {
      function: call.function,
      name,
      args: args.map((value) => snapshotText(value)),
      setting: setting && `${setting.name}=${snapshotText(setting.value)}`,
      isCallback: isCallback(call) || undefined,
      parent,
      born: firstStep,
      ended: lastStep,
      result: result === undefined ? undefined : [...new Set(texts)],
      threw: ending === "threw" || undefined,
      repeats: repeats[id],
    };
  });
}

type Setting = { name: string; value: Snapshot } | undefined;

/**
 * A function such as `extend()` keeps its choices in an outer list. That list differs from the
 * parent's at the start of every recursive call. Of several such lists, the shortest is shown.
 */
function settingsOf({ calls, steps }: Recording): Setting[] {
  const find = ({ firstStep }: RecordedCall, name?: string): Setting =>
    steps[firstStep].variables.find((variable) => variable.name === name);
  const candidates = new Map<number, string[]>();
  for (const call of calls) {
    const parent = calls[call.parent ?? -1];
    if (parent?.function !== call.function) continue;
    const names = cached(candidates, call.function, () =>
      steps[call.firstStep].variables
        .filter(({ scope, value }) => scope !== "local" && isCollection(value))
        .map(({ name }) => name),
    );
    const differs = (name: string): boolean =>
      find(call, name)?.value !== find(parent, name)?.value;
    candidates.set(call.function, names.filter(differs));
  }
  const chosen = new Map(
    [...candidates].map(([own, names]) => {
      const last = calls.findLast((call) => call.function === own)!;
      const length = (name: string): number => snapshotText(find(last, name)?.value).length;
      return [own, names.toSorted((a, b) => length(a) - length(b))[0]];
    }),
  );
  return calls.map((call) => find(call, chosen.get(call.function)));
}

/**
 * By call, the first finished call that it repeats. Remembering results could help only a recursive
 * function that always gives the same result for the same arguments, so no other is marked.
 */
function repeatsIn(
  recording: Recording,
  settings: Setting[],
  recursive: Set<number>,
): (number | undefined)[] {
  const { calls, functions } = recording;
  const contents = new Contents();
  const memorable = new Set(recursive);
  const firsts = new Map<string, number>();
  const twins = calls.map((call, id) => {
    if (!memorable.has(call.function)) return id;
    const inputs = [...call.args, settings[id]?.value].map((value) => contents.numberOf(value));
    const first = cached(firsts, `${call.function} ${inputs}`, () => id);
    const [result, firstResult] = [call, calls[first]].map((it) => contents.numberOf(it.result));
    if (call.ending && calls[first].ending && result !== firstResult)
      memorable.delete(call.function);
    return first;
  });
  return twins.map((first, id) => {
    const { function: own, args, lastStep = Infinity, ending, result } = calls[first];
    const isWorthKeeping = args.length > 0 && ending === "returned" && result !== undefined;
    const isMemorable = memorable.has(own) && !functions[own].isAnonymous;
    return isMemorable && isWorthKeeping && lastStep < calls[id].firstStep ? first : undefined;
  });
}

function recursiveFunctions(calls: readonly RecordedCall[]): Set<number> {
  const recursive = new Set<number>();
  const onPath: Set<number>[] = [];
  for (const call of calls) {
    const above = onPath[call.parent ?? -1] ?? new Set<number>();
    if (above.has(call.function)) recursive.add(call.function);
    onPath.push(above.has(call.function) ? above : new Set([...above, call.function]));
  }
  return recursive;
}

/**
 * Such as `place(grid, 3)`, in no more than `columns`. Where it is too long, the arguments are
 * written more tightly. Then they give way to the names of their parameters: first the collections
 * that the parent call had too. Then the last ones are left out.
 */
export function callText({ calls, parameters }: ToldTree, id: number, columns: number): string {
  const { name, function: own, args, parent } = calls[id];
  const text = (shown: string[]): string => `${name}(${shown.join(", ")})`;
  const fits = (shown: string[]): boolean => columnsIn(text(shown)) <= columns;
  if (fits(args)) return text(args);
  const [names, shown] = [parameters[own], args.map(tighter)];
  const isInherited = (i: number): number => Number(calls[parent]?.args.includes(args[i]) ?? 0);
  const longestFirst = [...args.keys()]
    .filter((i) => names[i].length < shown[i].length)
    .toSorted((a, b) => isInherited(b) - isInherited(a) || args[b].length - args[a].length);
  for (const i of longestFirst) if (!fits(shown)) shown[i] = names[i];
  if (fits(shown)) return text(shown);
  while (shown.length > 0 && !fits([...shown, "⋯"])) shown.pop();
  return clipped(text([...shown, "⋯"]), columns);
}

function tighter(value: string): string {
  return value.includes('"') ? value : value.replaceAll(", ", ",").replaceAll("Infinity", "∞");
}

/** The call with its setting, if that has room. */
export function callLabel(tree: ToldTree, id: number, columns: number): string {
  const text = callText(tree, id, columns);
  const { setting } = tree.calls[id];
  return setting && columnsIn(`${text} ${setting}`) <= columns ? `${text} ${setting}` : text;
}

/** By call. A root has depth 1. */
export function depthsOf({ calls }: ToldTree): number[] {
  const depths: number[] = [];
  for (const { parent } of calls) depths.push(parent < 0 ? 1 : depths[parent] + 1);
  return depths;
}

/** The calls that stay in the tree. */
export function inTree({ calls }: ToldTree): number[] {
  return [...calls.keys()].filter((id) => !calls[id].isCallback);
}
