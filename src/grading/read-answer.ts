import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";

export const MAX_ANSWER_BYTES = 1_000_000;

/** The text of an answer file, in UTF-8 or whichever encoding its byte-order mark names. */
export function readAnswer(path: string): string {
  if (statSync(path).size > MAX_ANSWER_BYTES) {
    throw new Error("The file is over 1 MB, the limit for an answer.");
  }
  return legacyHookDecode(readFileSync(path), "utf-8").replaceAll(/\r\n?/g, "\n");
}
