// The text of a file, as people save it.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

export const MAX_ANSWER_BYTES = 1_000_000;

/** UTF-8, or whichever encoding a byte-order mark names, with every line ending in "\n". */
export function decodeText(bytes: Uint8Array): string {
  return withPlainLineEnds(legacyHookDecode(bytes, "utf-8"));
}

export function withPlainLineEnds(text: string): string {
  return text.replaceAll(/\r\n?/g, "\n");
}

export function requireAnswerSize(bytes: number): void {
  if (bytes > MAX_ANSWER_BYTES) throw new Error("The file is over 1 MB, the limit for an answer.");
}

export function requirePlainText(text: string): void {
  if (text.includes("\0") || text.startsWith("{\\rtf"))
    throw new Error("It is not plain text in UTF-8, or in UTF-16 with a byte-order mark.");
}
