// One variable as lines of cells: a list's cells touch, a set's are round, a map's have keys, and a
// grid has a line for each row.
import { cached } from "../../drawing/table.js";
import { clipped, columnsIn } from "../../drawing/text.js";
import type { Run, ToldVariable } from "../story/scopes.js";
import { LETTER, type LookName, type Part } from "./looks.js";

export const LINE = 18;
const CELL_HEIGHT = 15;
const GAP = 6;
/** Kept free at the end of a line, for the count of what is left out. */
const COUNT_WIDTH = 4 * LETTER;
const LONGEST_NAME = 18;

/** Something that stands in a line: a name, a cell, a tag. */
interface Word {
  width: number;
  /** The space before it. */
  gap: number;
  text: string;
  look: LookName;
  box?: LookName;
  key?: string;
}

export interface CellLine {
  words: Word[];
  /** Where its first word begins, and its last one ends. */
  left: number;
  right: number;
  /** How many items it shows. For a collection of collections, how many of those begin in it. */
  items: number;
  hasChange: boolean;
}

function label(text: string, look: LookName = "softCode"): Word {
  return { width: LETTER * columnsIn(text), gap: GAP, text, look };
}

function tagged(text: string, gap: number): Word {
  return { width: cellWidth(text), gap, text, look: "cellText", box: "tag" };
}

function cellWidth(text: string): number {
  return Math.max(CELL_HEIGHT, Math.ceil(LETTER * columnsIn(text)) + 6);
}

export function nameOf({ name, isLocal }: ToldVariable): Word {
  return { ...label(clipped(name, LONGEST_NAME), isLocal ? "strongCode" : "code"), gap: 0 };
}

const EMPTY = { list: "[]", set: "empty set", map: "empty map", object: "{}", plain: "" };

function cellsOf(
  { kind, cells, keys, changed, earlier }: Run,
  room: number,
  leastWidth: number,
): Word[] {
  const columns = Math.floor(room / LETTER) - 2;
  const words = cells.map((cell, i): Word => {
    const key = keys && `${clipped(keys[i], Math.floor(columns / 2))}:`;
    const text = clipped(cell, columns - columnsIn(key ?? ""));
    const isRound = kind === "set" || kind === "plain";
    const [usual, marked] = isRound ? ["member", "changedMember"] : ["cell", "changedCell"];
    const box = changed?.includes(i) ? marked : kind === "plain" ? undefined : usual;
    const width = Math.max(leastWidth, cellWidth(key ? `${key} ${text}` : text));
    const gap = i === 0 ? GAP : kind === "list" ? 0 : 3;
    return { width, gap, text, key, look: "cellText", box: box as LookName | undefined };
  });
  return earlier ? [label(`${earlier} earlier`), ...words] : words;
}

/** What follows a run's cells. An empty frame stands where items have just been taken away. */
function endOf({ kind, hasShrunk, more, tag }: Run, isEmpty: boolean): Word[] {
  const words: Word[] = [];
  if (isEmpty) words.push(label(EMPTY[kind]));
  if (more) words.push(label(`+${more}`));
  if (hasShrunk) words.push({ width: CELL_HEIGHT, gap: 3, text: "", look: "code", box: "gone" });
  if (tag) words.push(tagged(`#${tag}`, 3));
  return words;
}

/** Lays variables out for one width. A row that many steps share is laid out only once. */
export class CellLayout {
  private readonly rowLines = new Map<string, CellLine[]>();
  private readonly widestCells: number[];

  constructor(
    private readonly runs: readonly Run[],
    private readonly width: number,
  ) {
    this.widestCells = runs.map(({ cells }) => Math.max(0, ...cells.map(cellWidth)));
  }

  /** The lines of the value, which begin to the right of its name. */
  linesOf(variable: ToldVariable): CellLine[] {
    const { rows, sameAs, was } = variable;
    const left = nameOf(variable).width;
    if (sameAs) return this.flow([tagged(`the same object as ${clipped(sameAs, 12)}`, GAP)], left);
    const own = this.runs[variable.own];
    const room = this.width - COUNT_WIDTH - left - GAP;
    const lines = this.flow(cellsOf(own, room, 0), left);
    const columns = this.gridColumns(rows);
    const widest = Math.max(0, ...rows.map((row) => this.widestCells[row]));
    const leastWidth = columns > 0 && widest * columns <= room ? widest : 0;
    for (const row of rows) {
      const next = cached(this.rowLines, `${row} ${left} ${leastWidth}`, () => {
        const run = this.runs[row];
        const words = [...cellsOf(run, room, leastWidth), ...endOf(run, run.cells.length === 0)];
        return this.flow(words, left).map((line, i) => ({ ...line, items: i === 0 ? 1 : 0 }));
      });
      if (columns > 0) lines.push(...next);
      else this.append(lines, next);
    }
    const end = endOf(own, own.cells.length + rows.length === 0);
    if (was) end.push(label(`was ${was}`));
    const lastLines = this.flow(end, left).map((line) => ({ ...line, items: 0 }));
    this.append(lines, lastLines);
    return lines;
  }

  /** 0 if the rows are no grid. Many pairs are not: they read better side by side. */
  private gridColumns(rows: readonly number[]): number {
    if (rows.length < 2) return 0;
    if (rows.every((row) => this.runs[row].kind === "plain")) return 1;
    const { length } = this.runs[rows[0]].cells;
    const isEven = ({ kind, cells }: Run): boolean => kind === "list" && cells.length === length;
    const isGrid = rows.every((row) => isEven(this.runs[row]));
    return isGrid && (length > 2 || length === rows.length) ? length : 0;
  }

  private flow(words: readonly Word[], left: number): CellLine[] {
    const lines: CellLine[] = [];
    for (const word of words) {
      let line = lines.at(-1);
      if (!line || line.right + word.gap + word.width > this.width - COUNT_WIDTH)
        lines.push((line = { words: [], left, right: left, items: 0, hasChange: false }));
      const gap = line.words.length === 0 ? GAP : word.gap;
      line.words.push(gap === word.gap ? word : { ...word, gap });
      line.right += gap + word.width;
      line.items += Number(word.look === "cellText" && word.box !== "tag");
      line.hasChange ||= word.box === "gone" || Boolean(word.box?.startsWith("changed"));
    }
    return lines;
  }

  /** The next lines go on in the last one, if they fit there whole. */
  private append(lines: CellLine[], next: readonly CellLine[]): void {
    const [last, first] = [lines.at(-1), next[0]];
    const right = last && next.length === 1 ? last.right + first.right - first.left : Infinity;
    if (!last || right > this.width - COUNT_WIDTH) return void lines.push(...next);
    lines[lines.length - 1] = {
      words: [...last.words, ...first.words],
      left: last.left,
      right,
      items: last.items + first.items,
      hasChange: last.hasChange || first.hasChange,
    };
  }
}

export function partsOf(words: readonly Word[]): Part[] {
  const parts: Part[] = [];
  const y = LINE / 2 + 1;
  let x = 0;
  for (const { width, gap, text, look, box, key } of words) {
    x += gap;
    if (box) parts.push({ look: box, x, y: 1, width, height: CELL_HEIGHT });
    if (key) parts.push({ look: "softCode", x: x + 3, y, text: key });
    const keyWidth = key ? LETTER * (columnsIn(key) + 1) : 0;
    if (text)
      parts.push({ look, x: look === "cellText" ? x + (width + keyWidth) / 2 : x, y, text });
    x += width;
  }
  return parts;
}
