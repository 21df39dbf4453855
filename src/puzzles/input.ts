// For puzzles that a user has typed or pasted.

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

/** Some of the user's text, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
}
