// Compares the graded answers to one exercise with each other, and with the reference.
import { existsSync } from "node:fs";
import { codeCells, joined, lectureFiles, readNotebook } from "../../ipynb.js";
import { referenceFile, type Exercise } from "../exercise.js";
import { issuedCode, presentCode } from "../issued.js";
import { readAnswer } from "../read-answer.js";
import type { SimilarPair, StudentResult } from "../results.js";
import { Comparer } from "../similarity.js";
import type { OutFolder } from "./out-folder.js";

export interface Likeness extends SimilarPair {
  /** Each side's code and its lines in common. The reference has no `student`. */
  sides(): { student?: string; source: string; shared: Set<number> }[];
}

/** The most alike first. */
export function similarAnswers(
  exercise: Exercise,
  students: readonly StudentResult[],
  out: OutFolder,
): Likeness[] {
  const comparer = new Comparer(givenCode(exercise));
  const graded = students.filter(({ exercises }) => exercises[exercise.id].groups.length > 0);
  const authors = [undefined, ...graded.map(({ id }) => id)];
  const reference = existsSync(referenceFile(exercise)) ? readAnswer(referenceFile(exercise)) : "";
  const sourceOf = (student?: string): string =>
    student === undefined ? reference : (out.readAnswer(student, exercise.id) ?? "");
  function* sources(): Generator<string> {
    for (const author of authors) yield sourceOf(author);
  }
  return comparer
    .matches(sources())
    .toSorted((a, b) => b.similarity - a.similarity)
    .map(({ first, second, similarity }): Likeness => {
      const pair = [authors[first], authors[second]];
      return {
        exercise: exercise.id,
        students: pair.filter((id) => id !== undefined),
        similarity: Math.round(similarity * 100) / 100,
        sides: () =>
          pair.map((student, side) => {
            const [source, other] = [sourceOf(student), sourceOf(pair[1 - side])];
            return { student, source, shared: comparer.sharedLines(source, other) };
          }),
      };
    });
}

/** Not the instructor's own scratch notebooks or edits, which may hold an answer. */
function givenCode(exercise: Exercise): string[] {
  const lectures = lectureFiles(exercise.courseRoot).flatMap((path) => {
    try {
      return codeCells(readNotebook(path));
    } catch {
      // A spoilt notebook gave nobody any code.
      return [];
    }
  });
  const { starter, cells } = issuedCode(exercise) ?? presentCode(exercise);
  return [joined(starter), ...cells.map(({ source }) => joined(source)), ...lectures];
}
