// Decides where and when each label of a tree's level is drawn, so that no two ever touch.
//
// A label that has room stays. One that would touch another is drawn only while its node is in play:
// on the path to the node that the caption is about. One node of a level is in play at a time, so
// these cannot meet each other, and any label in their way gives way for those steps.
import { within, without, type Lasting, type Span } from "../drawing/spans.js";
import { textWidth } from "../drawing/text.js";
import type { Label } from "./growing-tree.js";

/** A label's place in its level's band. */
interface Slot {
  left: number;
  right: number;
  row: number;
}

export type PlacedLabel = Lasting<Label & Slot>;

interface Band {
  /** Each node's centre. */
  xs: readonly number[];
  width: number;
  fontSize: number;
}

/** The least space between two labels. */
const GAP = 3;
const MOST_ROWS = 4;

export function placeLabels(
  labels: readonly Label[],
  band: Band,
  rows: number,
  inPlay: readonly Span[][],
): PlacedLabel[] {
  const fitting = labels.filter(({ text }) => textWidth(text, band.fontSize) <= band.width);
  const slots = roomySlots(fitting, band, rows);
  const stays = ({ node, isPassing }: Label): boolean => !isPassing && slots.has(node);
  const visiting = fitting
    .filter((label) => !stays(label))
    .flatMap((label) => {
      const slot = label.isPassing ? slotBeside(label, band, slots) : slotUnder(label, band, 0);
      return within(label, inPlay[label.node]).map((span) => ({ ...label, ...slot, ...span }));
    });
  const staying = fitting.filter(stays).flatMap((label) => {
    const slot = slots.get(label.node)!;
    const inTheWay = visiting.filter((other) => touch(slot, other));
    return without(label, inTheWay).map((span) => ({ ...label, ...slot, ...span }));
  });
  return [...staying, ...visiting];
}

/** The fewest rows in which all the labels have room, taking turns; 1 if even the most are too few. */
export function rowsNeeded(labels: readonly Label[], band: Band): number {
  const { length } = oneForEachNode(labels, band);
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    if (roomySlots(labels, band, rows).size === length) return rows;
  }
  return 1;
}

/** From left to right. A node has the same lasting label in every round of a search. */
function oneForEachNode(labels: readonly Label[], { xs }: Band): Label[] {
  const lasting = labels.filter(({ isPassing }) => !isPassing);
  const byNode = new Map(lasting.map((label) => [label.node, label]));
  return [...byNode.values()].toSorted((a, b) => xs[a.node] - xs[b.node]);
}

/** By node, the slots of the lasting labels that touch no other. */
function roomySlots(labels: readonly Label[], band: Band, rows: number): Map<number, Slot> {
  const slots = oneForEachNode(labels, band).map((label, i): [number, Slot] => [
    label.node,
    slotUnder(label, band, i % rows),
  ]);
  return new Map(
    slots.filter(([, slot]) => !slots.some(([, other]) => other !== slot && touch(slot, other))),
  );
}

function slotUnder({ node, text }: Label, band: Band, row: number, leftmost = 0): Slot {
  const width = textWidth(text, band.fontSize);
  const left = Math.min(Math.max(leftmost, band.xs[node] - width / 2), band.width - width);
  return { left, right: left + width, row };
}

/** Nothing has been searched to the right of an open node, so its label moves that way for room. */
function slotBeside(label: Label, band: Band, slots: Map<number, Slot>): Slot {
  const x = band.xs[label.node];
  let taken = 0;
  for (const [node, { right }] of slots) if (band.xs[node] < x) taken = Math.max(taken, right);
  return slotUnder(label, band, 0, Math.min(Math.ceil(taken + GAP), x - GAP));
}

function touch(a: Slot, b: Slot): boolean {
  return a.row === b.row && a.left < b.right + GAP && b.left < a.right + GAP;
}
