// What the readers of pasted text share.

/** Input that cannot be read, or cannot be a puzzle. The message names the line and the cause. */
export class InputError extends RangeError {
  constructor(cause: string, line?: number) {
    super(line === undefined ? cause : `Line ${line}: ${cause}`);
  }
}

/** Full-width digits and spaces, and typeset minus signs, become plain; invisible marks go. */
export function plain(text: string): string {
  // Marks such as ² and ① are kept: as plain digits they would join a number, and make 7² into 72.
  return text
    .split(/(\p{No})/u)
    .map((part, i) => (i % 2 === 0 ? part.normalize("NFKC") : part))
    .join("")
    .replaceAll(/[−–]/g, "-")
    .replaceAll(/\p{Cf}/gu, "");
}

const COMMENT = new RegExp(
  [
    // A spreadsheet's error, such as #N/A or #DIV/0!, stands for lost data, and C# is a name.
    /#(?!N\/[A-Z]\b|NV\b|[A-Z/0]+[!?])(?<!\p{L}[\d_]*#).*/u.source,
    /\/\/.*/.source,
    /^\s*```.*/.source,
    /^"?sep=."?$/.source,
  ].join("|"),
  "u",
);

/** What programs write where a value is lost. It is no title. */
export const NO_VALUE = /^(nan|-?inf(inity)?|n\/?a|null|none|undefined|#.+)$/i;

export interface Line {
  text: string;
  /** From 1. */
  line: number;
}

/** The lines, without comments after `#` or `//`, Markdown's fences, or Excel's `sep=;`. */
export function linesOf(text: string): Line[] {
  return plain(text)
    .split(/\r\n|[\r\n]/)
    .map((whole, index) => ({ text: whole.replace(COMMENT, ""), line: index + 1 }));
}

/** Some of the user's text, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
}
