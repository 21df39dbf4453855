// The tree of calls, one call a row, indented under its caller. It follows the current call: rows
// go first to what is near that call, and the rest of the tree is folded.
import type { Placed } from "../../drawing/sprites.js";
import { cached } from "../../drawing/table.js";
import { columnsIn } from "../../drawing/text.js";
import type { CallStory } from "../story/story.js";
import { callLabel } from "../story/tree.js";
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
    fullHeight: HEADING + ROW * calls.length,
    draw(canvas, { x, y, height }) {
      const count = Math.max(1, Math.floor((height - HEADING) / ROW));
      const title: Placed = [canvas.sprite(heading("Calls", width, key)), x, y];
      const children = new Map<number, number[]>([[ROOT, []]]);
      const sprites = new Map<string, number>();
      const sprite = (name: string, parts: () => Part[]): number =>
        cached(sprites, name, () => canvas.sprite(parts()));

      function sceneAt(step: number, current: number): number {
        const rows = rowsOf(nearest(current, count, calls, children), calls, children);
        const depth = rows.reduce((most, row) => Math.max(most, row.depth), 1);
        const indent = Math.min(INDENT, Math.floor((MOST_INDENTED * width) / depth));
        const placed = [title];
        for (const [i, { id, depth: level, rise, folded }] of rows.entries()) {
          const [left, top] = [level * indent, y + HEADING + ROW * i];
          const [isCurrent, hasEnded] = [id === current, step >= (calls[id].ended ?? Infinity)];
          const fold = folded > 0 ? `+${folded}` : "";
          const columns = Math.floor((width - left - 14) / LETTER) - Math.max(4, fold.length + 1);
          const frame = (): Part[] => frameOf({ width, left, indent, rise, fold, isCurrent });
          const row = (): Part[] => rowOf(story, id, columns, isCurrent, hasEnded);
          placed.push(
            [sprite(`${left} ${indent} ${rise} ${fold} ${isCurrent}`, frame), x, top],
            [sprite(`#${id} ${columns} ${isCurrent} ${hasEnded}`, row), x + left, top],
          );
        }
        return canvas.scene(placed);
      }

      let [scene, born] = [0, 0];
      return moments.map(([, , current], step) => {
        for (; calls[born]?.born <= step; born++) {
          children.get(calls[born].parent)!.push(born);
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
  const ids = [...shown].toSorted((a, b) => a - b);
  const rows: Row[] = [];
  function visit(id: number, depth: number, rise: number): void {
    const own = ids.filter((child) => calls[child].parent === id);
    const at = rows.push({ id, depth, rise, folded: children.get(id)!.length - own.length }) - 1;
    for (const child of own) visit(child, depth + 1, rows.length - at);
  }
  for (const id of ids) {
    const { parent } = calls[id];
    if (!shown.has(parent)) visit(id, 0, parent === ROOT ? 0 : -1);
  }
  return rows;
}

/** What is around a row: its tint, the branch to its caller, and the count of its folded calls. */
function frameOf(row: {
  width: number;
  left: number;
  indent: number;
  rise: number;
  fold: string;
  isCurrent: boolean;
}): Part[] {
  const { width, left, indent, rise, fold, isCurrent } = row;
  const parts: Part[] = isCurrent ? [{ look: "now", x: 0, y: 0, width, height: ROW }] : [];
  const [x, y] = [left - indent + 5, ROW / 2];
  if (rise < 0) parts.push({ look: "branch", x: 5, y: -4, width: 1, height: 8 });
  if (rise > 0)
    parts.push(
      { look: "branch", x, y: y - ROW * rise + 5, width: 1, height: ROW * rise - 5 },
      { look: "branch", x, y, width: Math.max(1, indent - 4), height: 1 },
    );
  if (fold) parts.push({ look: "lineNumber", x: width - 2, y: MIDDLE, text: fold });
  return parts;
}

/** A click on the call leads to its first step, and a click on its result to its last. */
function rowOf(
  story: CallStory,
  id: number,
  columns: number,
  isCurrent: boolean,
  hasEnded: boolean,
): Part[] {
  const { born, ended, result = [], threw, repeats } = story.calls[id];
  const call = callLabel(story, id, columns);
  const endings = threw ? ["threw"] : result.map((text) => `→ ${text}`);
  const fits = (text: string): boolean => columnsIn(`${call} ${text}`) <= columns;
  const ending = hasEnded ? (endings.find(fits) ?? endings.at(-1)) : undefined;
  const text = ending ? callLabel(story, id, columns - columnsIn(ending) - 1) : call;
  const state = hasEnded ? (threw ? "threw" : "returned") : "open";
  const look = isCurrent ? "current" : repeats === undefined ? state : "repeat";
  const parts: Part[] = [
    { ...swatch(look, 5.5, ROW / 2), goesTo: born },
    { look: "code", x: 14, y: MIDDLE, text, goesTo: born },
  ];
  const x = 14 + LETTER * (columnsIn(text) + 1);
  if (ending) parts.push({ look: "strongCode", x, y: MIDDLE, text: ending, goesTo: ended });
  return parts;
}
