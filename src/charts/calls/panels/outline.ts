// The tree of calls, one call a row, indented under its caller. It follows the current call: rows
// go first to what is near that call, and the rest of the tree is folded.
import { cached } from "../../drawing/table.js";
import { columnsIn } from "../../drawing/text.js";
import type { CallStory } from "../story/story.js";
import { callLabel, depthsOf, inTree } from "../story/tree.js";
import {
  heading,
  HEADING,
  LETTER,
  swatch,
  type CallPanel,
  type LookName,
  type Part,
} from "./looks.js";

const ROW = 16;
const MIDDLE = ROW / 2 + 1;
const INDENT = 12;
/** The share of the width that indenting may take. */
const MOST_INDENTED = 0.25;
/** Kept free at the right, for the count of folded calls. */
const FOLD_COLUMNS = 4;
const ROOT = -1;

export function outlinePanel(story: CallStory, width: number): CallPanel {
  const { calls, moments } = story;
  const key: [LookName, string][] = [
    ["current", "current"],
    ["open", "waiting"],
    ["returned", "ended"],
  ];
  if (calls.some(({ repeats }) => repeats !== undefined)) key.push(["repeat", "repeat"]);
  return {
    fullHeight: HEADING + ROW * Math.min(calls.length, inTree(story).length + 1),
    draw(canvas, { x, y, height }) {
      const count = Math.max(1, Math.floor((height - HEADING) / ROW));
      const title = canvas.sprite(heading("Calls", width, key));
      const tops = Array.from(
        { length: 2 * count },
        (_, i) => y + HEADING + ROW * Math.floor(i / 2),
      );
      const places = canvas.places([y, ...tops].map((top) => [x, top]));
      const levels =
        Math.min(
          count,
          depthsOf(story).reduce((a, b) => Math.max(a, b), 2),
        ) - 1;
      const indent = Math.min(INDENT, Math.floor((MOST_INDENTED * width) / levels));
      const children = new Map<number, number[]>([[ROOT, []]]);
      // By whole numbers, which are quicker to look up than texts.
      const [labels, frames] = [new Map<number, number>(), new Map<number, number>()];

      function sceneAt(step: number, current: number): number {
        const sprites = [title];
        for (const row of rowsOf(nearest(current, count, calls, children), calls, children)) {
          const { id, depth, rise, folded } = row;
          const [isCurrent, hasEnded] = [id === current, step >= (calls[id].ended ?? Infinity)];
          const label = (id * count + depth) * 2 + Number(hasEnded);
          const frame = ((folded * count + depth) * (count + 1) + rise + 1) * 2 + Number(isCurrent);
          sprites.push(
            cached(labels, label, () =>
              canvas.sprite(labelOf(story, id, depth * indent, width, hasEnded)),
            ),
            cached(frames, frame, () => canvas.sprite(frameOf(row, indent, width, isCurrent))),
          );
        }
        return canvas.sceneAt(places, sprites);
      }

      let [scene, born] = [0, 0];
      return moments.map(([, , current], step) => {
        for (; calls[born]?.born <= step; born++) {
          if (!calls[born].isCallback) children.get(calls[born].parent)!.push(born);
          children.set(born, []);
        }
        const isNews = current !== moments[step - 1]?.[2] || calls[current]?.ended === step;
        return isNews ? (scene = sceneAt(step, current)) : scene;
      });
    },
  };
}

type Calls = CallStory["calls"];
type Children = ReadonlyMap<number, readonly number[]>;

/** The current call, its caller and latest children, the path up, and then ever farther relatives. */
function nearest(current: number, count: number, calls: Calls, children: Children): Set<number> {
  const shown = new Set<number>();
  const add = (id: number): unknown => id !== ROOT && shown.size < count && shown.add(id);
  const addChildren = (id: number, most = count): void =>
    children.get(id)!.slice(-most).toReversed().forEach(add);
  const path = [current];
  while (path.length <= count && path.at(-1) !== ROOT) path.push(calls[path.at(-1)!].parent);
  path.slice(0, 2).forEach(add);
  addChildren(current, Math.ceil(count / 3));
  path.forEach(add);
  for (const id of path) addChildren(id);
  // A set's loop goes on to what is added meanwhile.
  for (const id of shown) if (shown.size < count) addChildren(id);
  return shown;
}

interface Row {
  id: number;
  depth: number;
  /** How many rows up its caller is: 0 if it has none, and -1 if that is above the panel. */
  rise: number;
  /** How many of the calls that it has made have no row. */
  folded: number;
}

function rowsOf(shown: Set<number>, calls: Calls, children: Children): Row[] {
  const below = new Map<number, number[]>();
  for (const id of [...shown].toSorted((a, b) => a - b)) {
    const { parent } = calls[id];
    cached(below, shown.has(parent) ? parent : ROOT, () => []).push(id);
  }
  const rows: Row[] = [];
  function visit(id: number, depth: number, rise: number): void {
    const own = below.get(id) ?? [];
    const folded = children.get(id)!.length - own.filter((it) => !calls[it].isCallback).length;
    const at = rows.push({ id, depth, rise, folded }) - 1;
    for (const child of own) visit(child, depth + 1, rows.length - at);
  }
  for (const id of below.get(ROOT) ?? []) visit(id, 0, calls[id].parent === ROOT ? 0 : -1);
  return rows;
}

/** What is around a label: the branch to its caller, the count of folded calls, and any mark. */
function frameOf(
  { depth, rise, folded }: Row,
  indent: number,
  width: number,
  isCurrent: boolean,
): Part[] {
  const parts: Part[] = [];
  const [x, y] = [(depth - 1) * indent + 5, ROW / 2];
  if (rise < 0) parts.push({ look: "branch", x: 5, y: -4, width: 1, height: 8 });
  if (rise > 0)
    parts.push(
      { look: "branch", x, y: y - ROW * rise + 5, width: 1, height: ROW * rise - 5 },
      { look: "branch", x, y, width: Math.max(1, indent - 4), height: 1 },
    );
  if (folded > 0)
    parts.push({
      look: "lineNumber",
      x: width - 2,
      y: MIDDLE,
      text: folded > 99 ? "99+" : `+${folded}`,
    });
  if (isCurrent)
    parts.push(
      { look: "now", x: 0, y: 0, width, height: ROW },
      swatch("current", x + indent + 0.5, y, 10),
    );
  return parts;
}

/** A click on the call leads to its first step, and a click on its result to its last. */
function labelOf(
  story: CallStory,
  id: number,
  left: number,
  width: number,
  hasEnded: boolean,
): Part[] {
  const { born, ended, result = [], threw, repeats } = story.calls[id];
  const columns = Math.floor((width - left - 14) / LETTER) - FOLD_COLUMNS;
  const call = callLabel(story, id, columns);
  const endings = !hasEnded ? [] : threw ? ["threw"] : result.map((text) => `→ ${text}`);
  const fitting = endings.find((text) => columnsIn(call) + 1 + columnsIn(text) <= columns);
  const ending = fitting ?? endings.at(-1);
  const text = ending && !fitting ? callLabel(story, id, columns - columnsIn(ending) - 1) : call;
  const state = hasEnded ? (threw ? "threw" : "returned") : "open";
  const parts: Part[] = [
    { ...swatch(repeats === undefined ? state : "repeat", left + 5.5, ROW / 2), goesTo: born },
    { look: "code", x: left + 14, y: MIDDLE, text, goesTo: born },
  ];
  const x = left + 14 + LETTER * (columnsIn(text) + 1);
  if (ending) parts.push({ look: "strongCode", x, y: MIDDLE, text: ending, goesTo: ended });
  return parts;
}
