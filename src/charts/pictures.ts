import type { Chart } from "./drawing/chart.js";
import { flipbook } from "./drawing/flipbook.js";
import { moved, type Shape, type Standing } from "./drawing/shapes.js";
import { textWidth, wrapped } from "./drawing/text.js";
import { themed } from "./drawing/theme.js";
import { stateInWords } from "./words.js";

export interface PictureOptions {
  title: string;
  standing?: Standing;
  /** A line of text under each picture. */
  captions?: readonly string[];
}

const GAP = 18;
const LINE_HEIGHT = 15;
/** A small picture gets this much room if its caption needs it. */
const LEAST_CAPTION_WIDTH = 120;
const PAGE_WIDTH = 760;

/** Draws each of a puzzle's paths, or of a game's positions, side by side. */
export function pictures<State>(
  view: {
    width: number;
    height: number;
    draw(state: State, standing: Standing): Shape[];
    inWords?(state: State): string;
  },
  states: readonly State[],
  { title, standing = "live", captions }: PictureOptions,
): Chart {
  const missing = states.findIndex((state) => state === undefined);
  if (missing >= 0) {
    throw new TypeError(`Picture ${missing + 1} is undefined. Did a search find no solution?`);
  }
  const width = Math.max(view.width, ...(captions ?? []).map(widthNeeded));
  const lines = (captions ?? []).map((caption) => (caption ? wrapped(caption, width) : []));
  const below = captions ? 7 + LINE_HEIGHT * Math.max(1, ...lines.map(({ length }) => length)) : 0;
  const [across, down] = [width + GAP, view.height + GAP + below];
  const perRow = Math.max(1, Math.min(states.length, Math.floor((PAGE_WIDTH + GAP) / across)));
  const shapes = states.flatMap((state, index) => {
    const left = (index % perRow) * across + (width - view.width) / 2;
    const top = Math.floor(index / perRow) * down;
    const drawn = [...view.draw(state, standing)];
    for (const [row, line] of (lines[index] ?? []).entries()) {
      const y = view.height + 14 + row * LINE_HEIGHT;
      drawn.push({ kind: "text", x: view.width / 2, y, text: line.trimEnd() });
    }
    return drawn.map((shape) => moved(shape, left, top));
  });
  const rows = Math.max(1, Math.ceil(states.length / perRow));
  const sentences = states.map((state, index) => {
    const name = states.length === 1 ? "The picture" : `Picture ${index + 1}`;
    const caption = captions?.[index] ? `, "${captions[index]}"` : "";
    return `${name}${caption}: ${stateInWords(view, state)}.`;
  });
  return themed({
    title,
    description: [`${title}.`, ...sentences].join(" "),
    usermeta: { grid: { across, down, gap: GAP, count: states.length } },
    params: [{ name: "step", value: 0 }],
    ...flipbook([shapes], perRow * across - GAP, rows * down - GAP),
  });
}

/** What `pictures` makes. Its grid has the distances from one picture to the next. */
export interface Pictures {
  width: number;
  data: { values: Shape[] };
  usermeta: { grid: Record<"across" | "down" | "gap" | "count", number> };
}

/** The same pictures, in rows of about this width. */
export function inShorterRows(chart: Pictures, width: number): object {
  const { across, down, gap, count } = chart.usermeta.grid;
  const before = Math.round((chart.width + gap) / across);
  const after = Math.max(1, Math.min(before, Math.round(width / across)));
  const values = chart.data.values.map((shape) => {
    const column = Math.floor((shape.x + gap / 2) / across);
    const row = Math.floor((shape.y + gap / 2) / down);
    const index = row * before + column;
    return moved(
      shape,
      ((index % after) - column) * across,
      (Math.floor(index / after) - row) * down,
    );
  });
  const height = Math.ceil(count / after) * down - gap;
  return { ...chart, width: after * across - gap, height, data: { values } };
}

/** Enough that a caption wraps between its words, and not after each. */
function widthNeeded(caption: string): number {
  const words = caption.split(" ").map((word) => Math.min(textWidth(word), PAGE_WIDTH / 2));
  return Math.ceil(Math.max(Math.min(textWidth(caption), LEAST_CAPTION_WIDTH), ...words));
}
