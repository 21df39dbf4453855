import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";

export const MAX_ANSWER_BYTES = 1_000_000;

/** UTF-8, or whichever encoding a byte-order mark names, with every line ending in "\n". */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8").replaceAll(/\r\n?/g, "\n");
}

export function readAnswer(path: string): string {
  if (statSync(path).size > MAX_ANSWER_BYTES) {
    throw new Error("The file is over 1 MB, the limit for an answer.");
  }
  return decodeText(readFileSync(path));
}
