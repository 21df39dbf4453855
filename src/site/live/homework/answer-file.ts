// Reads a file that the reader opens as their answer.
import { declaredNames, exportedNames, hasNamelessExport } from "../../../course/code/exports.js";
import { decodeText, requireAnswerSize, requirePlainText } from "../../../course/code/text.js";
import { withoutFence } from "../../../judge/answer-files.js";
import type { HomeworkData } from "../../pages/answer-pane.js";

/** The file's text. The error's message says why it is not an answer to this homework. */
export async function readAnswerFile(file: File, homework: HomeworkData): Promise<string> {
  const { id, starter, others } = homework;
  if (/\.(ipynb|json)$/i.test(file.name))
    throw new Error(`It is a notebook or a file of saved work. Choose your ${id}.ts.`);
  // A browser names a second download "name (1).ts".
  const other = others.find((each) => file.name.replace(/( ?\(\d+\))?\.[jt]s$/, "") === each);
  if (other) throw new Error(`It is named for another homework, ${other}.`);
  requireAnswerSize(file.size);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  requirePlainText(text);
  const code = withoutFence(text);
  const offered = new Set([...exportedNames(code), ...declaredNames(code)]);
  const wanted = [...exportedNames(starter)];
  if (wanted.length > 0 && !wanted.some((name) => offered.has(name)) && !hasNamelessExport(code))
    throw new Error(`It has none of the functions of this homework: ${wanted.join(", ")}.`);
  return code;
}
