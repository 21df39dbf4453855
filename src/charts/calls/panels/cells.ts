// One variable as lines of cells: a list's cells touch, a set's are round, a map's have keys, and a
// grid has a line for each row.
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

function cellWidth(text: string): number {
  return Math.max(CELL_HEIGHT, Math.ceil(LETTER * columnsIn(text)) + 6);
}

export function nameOf({ name, isLocal }: ToldVariable): Word {
  return { ...label(clipped(name, LONGEST_NAME), isLocal ? "strongCode" : "code"), gap: 0 };
}

const EMPTY = { list: "[]", set: "empty set", map: "empty map", object: "{}", plain: "" };

function cellsOf({ kind, cells, keys, changed }: Run, room: number, leastWidth: number): Word[] {
  const columns = Math.floor(room / LETTER) - 2;
  return cells.map((cell, i) => {
    const key = keys && `${clipped(keys[i], Math.floor(columns / 2))}:`;
    const text = clipped(cell, columns - columnsIn(key ?? ""));
    const isRound = kind === "set" || kind === "plain";
    const [usual, marked] = isRound ? ["member", "changedMember"] : ["cell", "changedCell"];
    const box = changed?.includes(i) ? marked : kind === "plain" ? undefined : usual;
    const width = Math.max(leastWidth, cellWidth(key ? `${key} ${text}` : text));
    const gap = i === 0 ? GAP : kind === "list" ? 0 : 3;
    return { width, gap, text, key, look: "cellText", box: box as LookName | undefined };
  });
}

/** What follows a run's cells. An empty frame stands where items have just been taken away. */
function endOf({ kind, hasShrunk, more, tag }: Run, isEmpty: boolean): Word[] {
  const words: Word[] = [];
  if (isEmpty) words.push(label(EMPTY[kind]));
  if (more) words.push(label(`+${more}`));
  if (hasShrunk) words.push({ width: CELL_HEIGHT, gap: 3, text: "", look: "code", box: "gone" });
  if (tag) {
    const text = `#${tag}`;
    words.push({ width: cellWidth(text), gap: 3, text, look: "cellText", box: "tag" });
  }
  return words;
}

/** The lines of the value, which begin to the right of its name. */
export function linesOf(variable: ToldVariable, runs: readonly Run[], width: number): CellLine[] {
  const [own, rows] = [runs[variable.own], variable.rows.map((row) => runs[row])];
  const left = nameOf(variable).width;
  const room = width - COUNT_WIDTH - left - GAP;
  const isGrid = rows.length > 1 && rows.every(isRowOfGrid);
  function isRowOfGrid({ kind, cells }: Run): boolean {
    const { length } = rows[0].cells;
    return kind === "list" && cells.length === length && (length > 2 || length === rows.length);
  }
  const widest = isGrid
    ? Math.max(...rows.map(({ cells }) => Math.max(...cells.map(cellWidth))))
    : 0;
  const leastWidth = widest * (rows[0]?.cells.length ?? 0) <= room ? widest : 0;

  const lines: CellLine[] = [];
  const newLine = (): unknown =>
    lines.push({ words: [], left, right: left, items: 0, hasChange: false });
  function add(words: Word[], counts: (index: number) => boolean): void {
    for (const [i, word] of words.entries()) {
      if (lines.at(-1)!.right + word.gap + word.width > width - COUNT_WIDTH) breakLine();
      const line = lines.at(-1)!;
      const gap = line.words.length === 0 ? GAP : word.gap;
      line.words.push({ ...word, gap });
      line.right += gap + word.width;
      line.items += Number(counts(i));
      line.hasChange ||= word.box === "gone" || Boolean(word.box?.startsWith("changed"));
    }
  }
  function breakLine(): void {
    if (lines.at(-1)!.words.length > 0) newLine();
  }

  newLine();
  if (variable.sameAs) {
    const text = `the same object as ${clipped(variable.sameAs, 12)}`;
    add([{ width: cellWidth(text), gap: GAP, text, look: "cellText", box: "tag" }], () => false);
    return lines;
  }
  add(cellsOf(own, room, 0), () => true);
  for (const row of rows) {
    const words = [...cellsOf(row, room, leastWidth), ...endOf(row, row.cells.length === 0)];
    const needed = words.reduce((sum, word) => sum + word.gap + word.width, 0);
    if (isGrid || lines.at(-1)!.right + needed > width - COUNT_WIDTH) breakLine();
    add(words, (i) => i === 0);
  }
  add(endOf(own, own.cells.length + rows.length === 0), () => false);
  if (variable.was) add([label(`was ${variable.was}`)], () => false);
  return lines;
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
