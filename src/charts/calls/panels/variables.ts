// The variables in scope. Where they do not all fit, those that have just changed come first.
import type { Placed } from "../../drawing/sprites.js";
import { cached } from "../../drawing/table.js";
import { columnsIn } from "../../drawing/text.js";
import { counted } from "../../words.js";
import type { CallStory } from "../story/story.js";
import { CellLayout, LINE, nameOf, partsOf, type CellLine } from "./cells.js";
import { heading, HEADING, LETTER, type CallPanel, type LookName } from "./looks.js";

const GAP = 14;

/** Variables side by side, each with its left edge. One of several lines has a shelf to itself. */
interface Shelf {
  variables: [variable: number, x: number][];
  lines: number;
  /** How much it is worth showing. */
  rank: number;
}

export function variablesPanel(story: CallStory, width: number): CallPanel {
  const { variables, runs, moments } = story;
  const layout = new CellLayout(runs, width);
  const lines = variables.map((variable) => layout.linesOf(variable));
  const isPlain = (id: number): number => Number(runs[variables[id].own].kind === "plain");

  function shelvesOf(scope: number[]): Shelf[] {
    const shelves: Shelf[] = [];
    let x = Infinity;
    for (const id of scope.toSorted((a, b) => isPlain(b) - isPlain(a))) {
      const { length, 0: first } = lines[id];
      if (!isPlain(id) || length > 1 || x + first.right > width) {
        shelves.push({ variables: [], lines: length, rank: 0 });
        x = 0;
      }
      const shelf = shelves.at(-1)!;
      shelf.variables.push([id, x]);
      shelf.rank = Math.max(shelf.rank, variables[id].isChanged ? 2 : +variables[id].isLocal);
      x = length > 1 ? Infinity : x + first.right + GAP;
    }
    return shelves;
  }

  const scopes = story.scopes.map(shelvesOf);
  const most = scopes.reduce((count, shelves) => Math.max(count, linesIn(shelves)), 1);
  const key: [LookName, string][] = [["changedCell", "changed"]];
  if (runs.some(({ tag }) => tag)) key.unshift(["tag", "same #, same object"]);
  return {
    fullHeight: HEADING + LINE * most,
    draw(canvas, box) {
      const room = Math.max(1, Math.floor((box.height - HEADING) / LINE));
      const title: Placed = [canvas.sprite(heading("Variables", width, key)), box.x, box.y];
      const remark = (look: LookName, text: string): number =>
        canvas.sprite([{ look, x: 0, y: LINE / 2 + 1, text }]);
      const [names, sprites] = [new Map<number, number>(), new Map<CellLine, number>()];

      function place(id: number, x: number, y: number, count: number): Placed[] {
        const all = lines[id];
        const changed = all.findIndex(({ hasChange }) => hasChange);
        const from = Math.max(0, changed + 1 - count);
        const placed = all.slice(from, from + count).map((line, i): Placed => {
          const sprite = cached(sprites, line, () => canvas.sprite(partsOf(line.words)));
          return [sprite, x + line.left, y + LINE * i];
        });
        const name = cached(names, id, () => canvas.sprite(partsOf([nameOf(variables[id])])));
        placed.unshift([name, x, y]);
        if (count >= all.length) return placed;
        const [before, after] = [all.slice(0, from), all.slice(from + count)].map((hidden) =>
          hidden.reduce((sum, { items }) => sum + items, 0),
        );
        // On a single line, the two counts would overprint.
        const counts = count > 1 ? [`↑${before}`, `↓${after}`] : [`+${before + after}`];
        for (const [i, text] of counts.entries())
          if (text.slice(1) !== "0")
            placed.push([remark("lineNumber", text), box.x + width, y + i * LINE * (count - 1)]);
        return placed;
      }

      const scenes = scopes.map((shelves) => {
        const counts = share(shelves, room);
        const placed = [title];
        const unshown: string[] = [];
        let y = box.y + HEADING;
        for (const shelf of shelves) {
          const count = counts.get(shelf) ?? 0;
          for (const [id, x] of shelf.variables) {
            if (count === 0) unshown.push(variables[id].name);
            else placed.push(...place(id, box.x + x, y, count));
          }
          y += LINE * count;
        }
        if (unshown.length > 0) placed.push([remark("softCode", noRoom(unshown, width)), box.x, y]);
        return canvas.scene(placed);
      });
      return moments.map(([, , , scope]) => scenes[scope]);
    },
  };
}

function noRoom(names: readonly string[], width: number): string {
  const text = `No room for ${names.join(", ")}`;
  return LETTER * columnsIn(text) <= width
    ? text
    : `No room for ${counted(names.length, "more variable")}`;
}

function linesIn(shelves: readonly Shelf[]): number {
  return shelves.reduce((sum, { lines }) => sum + lines, 0);
}

/** Each shelf gets one line, and then the rest go by rank. One line names any that get none. */
function share(shelves: readonly Shelf[], room: number): Map<Shelf, number> {
  const ranked = shelves.toSorted((a, b) => b.rank - a.rank);
  if (ranked.length > room) return new Map(ranked.slice(0, room - 1).map((shelf) => [shelf, 1]));
  let spare = room - ranked.length;
  return new Map(
    ranked.map((shelf) => {
      const extra = Math.min(spare, shelf.lines - 1);
      spare -= extra;
      return [shelf, 1 + extra];
    }),
  );
}
