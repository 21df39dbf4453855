// Compares the graded answers to one exercise with each other, and with the reference.
import { existsSync, readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { codeCells, readNotebook } from "../../ipynb.js";
import { referenceFile, type Exercise } from "../exercise.js";
import { starterText } from "../issued.js";
import { decodeText } from "../read-answer.js";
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
  const sourceOf = (student?: string): string =>
    student === undefined
      ? textOf(referenceFile(exercise))
      : (out.readAnswer(student, exercise.id) ?? "");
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

function givenCode(exercise: Exercise): string[] {
  const options = { cwd: exercise.courseRoot, absolute: true };
  const notebooks = globSync(["notebooks/*.ipynb", `exercises/${exercise.id}/*.ipynb`], options);
  const cells = notebooks.flatMap((path) => {
    try {
      return codeCells(readNotebook(path));
    } catch {
      // A spoilt notebook gave nobody any code.
      return [];
    }
  });
  return [starterText(exercise), ...cells];
}

function textOf(path: string): string {
  return existsSync(path) ? decodeText(readFileSync(path)) : "";
}
