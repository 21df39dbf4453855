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
