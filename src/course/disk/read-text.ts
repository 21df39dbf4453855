import { readFileSync, statSync } from "node:fs";
import { decodeText, requireAnswerSize } from "../code/text.js";

export function readAnswer(path: string): string {
  requireAnswerSize(statSync(path).size);
  return decodeText(readFileSync(path));
}
