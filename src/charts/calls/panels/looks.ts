// How the parts of a call stepper look, and what each of its panels must offer.
import type { Look, Piece, Sprites } from "../../drawing/sprites.js";
import { CODE_FONT, COLUMN, FONT, textWidth } from "../../drawing/text.js";
import { palette } from "../../palette.js";

const { ink, faint, dead, live, expanding, other, pruned } = palette;
const code = { fill: ink, font: CODE_FONT };
const SOFT = 0.66;

export const LOOKS = {
  code,
  strongCode: { ...code, weight: "bold" },
  softCode: { ...code, opacity: SOFT },
  lineNumber: { ...code, opacity: SOFT, align: "right" },
  cellText: { ...code, align: "center" },
  heading: { fill: ink, font: FONT, size: 12, weight: "bold" },
  remark: { fill: ink, font: FONT, opacity: SOFT },
  rule: { fill: faint },
  branch: { fill: dead, opacity: 0.7 },
  now: { fill: expanding, opacity: 0.3 },
  ran: { fill: faint, opacity: 0.7 },
  noted: { fill: pruned, opacity: 0.35 },
  cell: { fill: faint, opacity: 0.4, stroke: dead },
  member: { fill: faint, opacity: 0.4, stroke: dead, radius: 7 },
  changedCell: { fill: expanding, opacity: 0.4, stroke: expanding },
  changedMember: { fill: expanding, opacity: 0.4, stroke: expanding, radius: 7 },
  gone: { fill: "transparent", stroke: expanding },
  tag: { fill: other, opacity: 0.45 },
  current: { fill: expanding },
  open: { fill: live, radius: 9 },
  returned: { fill: "transparent", stroke: dead, radius: 9 },
  repeat: { fill: other, radius: 9 },
  threw: { fill: pruned },
} satisfies Record<string, Look>;

export type LookName = keyof typeof LOOKS;
export type Part = Piece<LookName>;
export type Canvas = Sprites<LookName>;

/** The width of one column of code, in pixels. */
export const LETTER = 11 * COLUMN;
/** The height of a panel's heading. */
export const HEADING = 22;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A panel of a known width. */
export interface CallPanel {
  /** The height at which it leaves nothing out. */
  fullHeight: number;
  /** Its scene at each step. */
  draw(canvas: Canvas, box: Box): number[];
}

export function swatch(look: LookName, x: number, middle: number, size = 8): Part {
  return { look, x: x - size / 2, y: middle - size / 2, width: size, height: size };
}

/** A title over a line. At the right is the key to the panel's colours, as far as it has room. */
export function heading(title: string, width: number, key: [LookName, string][] = []): Part[] {
  const parts: Part[] = [
    { look: "heading", x: 0, y: 9, text: title },
    { look: "rule", x: 0, y: HEADING - 5, width, height: 1 },
  ];
  let x = width;
  for (const [look, text] of key.toReversed()) {
    x -= textWidth(text, 11);
    if (x - 20 < textWidth(title, 13)) break;
    parts.push({ look: "remark", x, y: 9, text }, swatch(look, x - 8, 8));
    x -= 20;
  }
  return parts;
}
