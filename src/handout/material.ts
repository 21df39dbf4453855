// Chooses what of the course goes into a copy. Nothing reaches a student but through here.
import { basename, posix } from "node:path";
import { selectExercises, type Exercise } from "../grading/exercise.js";
import {
  editedSinceIssue,
  ISSUED_RECORD,
  issuedCode,
  issuedStatement,
  starterText,
  issuedFiles,
} from "../grading/issued.js";
import { joined, lectureFiles, readNotebook, withoutCheckOutputs } from "../ipynb.js";
import { UserError } from "../user-error.js";
import { filesMatching, jsonFile, type Files } from "./files.js";

/** With neither, everything is released. */
export interface Release {
  through?: number;
  /** Besides those: the numbers of lectures, and the ids of exercises. */
  named?: string[];
}

export interface Material {
  files: Files;
  lectures: number;
  exercises: number;
  /** The exercises that were left out, as they have never been issued. */
  drafts: string[];
  /** The files that went out as they were issued, and not as they have been edited since. */
  edited: { id: string; name: string }[];
}

export function materialOf(courseRoot: string, release: Release, withSolutions: boolean): Material {
  const { lectures, exercises: wanted } = released(courseRoot, release);
  const exercises = wanted.filter(issuedCode);
  const files: Files = new Map([
    ...lectures.flatMap((path) => [...lectureWithImages(courseRoot, path)]),
    ...exercises.flatMap((exercise) => [...exerciseFiles(exercise)]),
  ]);
  if (withSolutions) {
    const folders = exercises.map(({ id }) => `solutions/${id}/**`);
    for (const entry of filesMatching(courseRoot, ["solutions/*", ...folders])) files.set(...entry);
  }
  return {
    files,
    lectures: lectures.length,
    exercises: exercises.length,
    drafts: wanted.filter((each) => !exercises.includes(each)).map(({ id }) => id),
    edited: exercises.flatMap((each) =>
      editedSinceIssue(each).map((name) => ({ id: each.id, name })),
    ),
  };
}

function released(
  courseRoot: string,
  { through, named }: Release,
): { lectures: string[]; exercises: Exercise[] } {
  const [lectures, exercises] = [lectureFiles(courseRoot), selectExercises(courseRoot, [])];
  if (through === undefined && named === undefined) return { lectures, exercises };
  const numberOf = (path: string): number => Number.parseInt(basename(path), 10);
  const names = (name: string, path: string): boolean =>
    Number(name) === numberOf(path) || name.replace(/\.ipynb$/, "") === basename(path, ".ipynb");
  const unknown = named?.find(
    (name) =>
      !lectures.some((path) => names(name, path)) && !exercises.some(({ id }) => id === name),
  );
  if (unknown !== undefined) {
    const known = [
      ...lectures.map((path) => basename(path).slice(0, 2)),
      ...exercises.map(({ id }) => id),
    ];
    throw new UserError(
      `There is no lecture or exercise "${unknown}". There are: ${known.join(" ")}`,
    );
  }
  const isDue = (lecture: number): boolean => lecture <= (through ?? -1);
  return {
    lectures: lectures.filter(
      (path) => isDue(numberOf(path)) || named?.some((name) => names(name, path)),
    ),
    exercises: exercises.filter(({ id, lecture }) => isDue(lecture) || named?.includes(id)),
  };
}

/** A lecture, and the other files under notebooks/ that it names. */
function lectureWithImages(courseRoot: string, path: string): Files {
  const notebook = readNotebook(path);
  const text = notebook.cells.map(({ source }) => joined(source)).join("\n");
  const beside = [...filesMatching(courseRoot, ["notebooks/**", "!**/*.ipynb"])].filter(([name]) =>
    text.includes(name.slice("notebooks/".length).replace(/\.ts$/, "")),
  );
  const lecture = { ...notebook, cells: notebook.cells.map(withoutCheckOutputs) };
  return new Map([[`notebooks/${basename(path)}`, jsonFile(lecture, 0)], ...beside]);
}

/** What students get of an exercise that has been issued. */
export function exerciseFiles(exercise: Exercise): Files {
  const { courseRoot, id } = exercise;
  const statement = issuedStatement(exercise);
  const own: Files = new Map([
    [`${id}.ts`, Buffer.from(starterText(exercise))],
    ...issuedFiles(exercise),
  ]);
  if (statement) own.set(`${id}.ipynb`, jsonFile(statement, 1));
  return new Map([
    ...[...own].map(([name, bytes]) => [posix.join("exercises", id, name), bytes] as const),
    ...filesMatching(courseRoot, [`exercises/${id}/${ISSUED_RECORD}`]),
  ]);
}
