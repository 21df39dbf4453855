// How much room a text needs. A chart is laid out before any browser sees it, so the widths are
// estimates, a little on the wide side, for the font below.

/** These three have the same widths, and nearly every system has one of them. */
export const FONT = "Arial, Helvetica, Liberation Sans, sans-serif";

/** Each pattern with the width of its widest character, as a share of the font size. */
const WIDTHS: [RegExp, number][] = [
  [/[ !',./:;I[\\\]fijlt|]/, 0.28],
  [/["()`r{}-]/, 0.36],
  [/[\d#$*?_a-eghknopqsuvxyzJL]/, 0.56],
  [/[+<=>^~−×≤≥≈αβ]/, 0.6],
  [/[&A-HKNOP-VX-Zw]/, 0.78],
  [/\p{Emoji_Presentation}/u, 1.3],
];
const WIDEST = 1.02;

const shares = new Map<string, number>();

function shareOf(character: string): number {
  if (!shares.has(character))
    shares.set(character, WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? WIDEST);
  return shares.get(character)!;
}

/** In pixels. */
export function textWidth(text: string, size = 12): number {
  let width = 0;
  for (const character of text) width += shareOf(character);
  return width * size;
}

/**
 * Lines no wider than `width`. A line keeps the space at which it was broken, so joining the lines
 * gives the text back. Only a word that is wider than a line is split.
 */
export function wrapped(text: string, width: number, size = 12): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), size) <= width;
  if (fits(text)) return [text];
  const lines = [""];
  for (const word of text.split(/(?<= )/)) {
    for (const piece of fits(word) ? [word] : word) {
      const line = lines[lines.length - 1];
      if (line === "" || fits(line + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  }
  return lines;
}

/** The largest font size, up to `size`, at which the text is no wider than `width`. */
export function sizeToFit(text: string, width: number, size: number): number {
  return Math.min(size, Math.floor(width / textWidth(text, 1)));
}

/** In each of these, no Latin letter is wider than `COLUMN` times the font size. */
export const CODE_FONT = "Menlo, Consolas, DejaVu Sans Mono, Liberation Mono, monospace";
export const COLUMN = 0.603;

/** The width of a text in the code font. Chinese and emoji come from other, wider fonts. */
export function columnsIn(text: string): number {
  if (/^[ -\u22ff]*$/.test(text)) return text.length;
  let columns = 0;
  for (const character of text) columns += character < "\u2300" ? 1 : 2.2;
  return Math.ceil(columns);
}

/** The longest start of the text that is no wider than this. */
export function firstColumns(text: string, columns: number): string {
  const characters = Array.from(text.slice(0, 2 * columns)).slice(0, columns);
  while (characters.length > 1 && columnsIn(characters.join("")) > columns) characters.pop();
  return characters.join("");
}

export function clipped(text: string, columns: number): string {
  return columnsIn(text) <= columns ? text : `${firstColumns(text, Math.max(1, columns - 1))}…`;
}
