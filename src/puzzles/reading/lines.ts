// What the readers of pasted text share.

/** Input that cannot be read, or cannot be a puzzle. The message names the line and the cause. */
export class InputError extends RangeError {
  constructor(cause: string, line?: number) {
    super(line === undefined ? cause : `Line ${line}: ${cause}`);
  }
}

/** Full-width digits and spaces, and typeset minus signs, become plain; invisible marks go. */
export function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replaceAll(/[−–]/g, "-")
    .replaceAll(/\p{Cf}/gu, "");
}

/** A spreadsheet's error, such as #N/A or #DIV/0!, stands for lost data, and is no comment. */
const COMMENT = /(#(?!N\/A|[A-Z/0]+[!?])|\/\/|^\s*```).*/;

/** What programs write where a value is lost. It is no title. */
export const NO_VALUE = /^(nan|-?inf(inity)?|n\/?a|null|#.+)$/i;

/** The lines, numbered from 1, without comments after `#` or `//`, or Markdown's fences. */
export function linesOf(text: string): { text: string; line: number }[] {
  return plain(text)
    .split(/\r\n|[\r\n]/)
    .map((whole, index) => ({ text: whole.replace(COMMENT, ""), line: index + 1 }));
}

/** Some of the user's text, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
}
