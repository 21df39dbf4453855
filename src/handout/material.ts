// Chooses what of the course goes into a copy. Nothing reaches a student but through here.
import { basename } from "node:path";
import { selectExercises, type Exercise } from "../grading/exercise.js";
import { Issued, ISSUED_RECORD, supportFiles } from "../grading/issued.js";
import { joined, lectureFiles, readNotebook, withoutCheckOutputs } from "../ipynb.js";
import { UserError } from "../user-error.js";
import { filesMatching, jsonFile, readFiles, type Files } from "./files.js";

/** With neither, everything is released. */
export interface Release {
  through?: number;
  /** The numbers of lectures and the ids of exercises. */
  only?: string[];
}

export interface Material {
  files: Files;
  lectures: number;
  exercises: number;
  /** The exercises whose code has been edited here, and came from the package instead. */
  restored: string[];
}

export function materialOf(courseRoot: string, release: Release, withSolutions: boolean): Material {
  const { lectures, exercises } = released(courseRoot, release);
  const files: Files = new Map([
    ...lectures.flatMap((path) => [...lectureWithImages(courseRoot, path)]),
    ...exercises.flatMap((exercise) => [...exerciseFiles(exercise)]),
  ]);
  if (withSolutions) {
    const folders = exercises.map(({ id }) => `solutions/${id}/**`);
    for (const entry of filesMatching(courseRoot, ["solutions/*", ...folders])) files.set(...entry);
  }
  const restored = exercises.filter((each) => !new Issued(each).isCurrent()).map(({ id }) => id);
  return { files, lectures: lectures.length, exercises: exercises.length, restored };
}

function released(
  courseRoot: string,
  { through, only }: Release,
): { lectures: string[]; exercises: Exercise[] } {
  const [lectures, exercises] = [lectureFiles(courseRoot), selectExercises(courseRoot, [])];
  if (through === undefined && only === undefined) return { lectures, exercises };
  const numberOf = (path: string): number => Number.parseInt(basename(path), 10);
  const names = (name: string, path: string): boolean =>
    Number(name) === numberOf(path) || name.replace(/\.ipynb$/, "") === basename(path, ".ipynb");
  const unknown = only?.find(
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
      (path) => isDue(numberOf(path)) || only?.some((name) => names(name, path)),
    ),
    exercises: exercises.filter(({ id, lecture }) => isDue(lecture) || only?.includes(id)),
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

function exerciseFiles(exercise: Exercise): Files {
  const { courseRoot, id } = exercise;
  const issued = new Issued(exercise);
  const [starter, statement] = [issued.starter(), issued.statement()];
  if (starter === undefined || statement === undefined) {
    const file = `exercises/${id}/${id}.${starter === undefined ? "ts" : "ipynb"}`;
    throw new UserError(
      `${file} is not as it was issued, and may hold an answer, so nothing was written. ` +
        `Restore it; or, if students should get it as it stands, run: npx backtrack verify ${id} --update`,
    );
  }
  const own: Files = new Map([
    [`${id}.ts`, Buffer.from(starter)],
    [`${id}.ipynb`, jsonFile(statement, 1)],
    ...supportFiles(exercise),
  ]);
  return new Map([
    ...[...own].map(([name, bytes]) => [`exercises/${id}/${name}`, bytes] as const),
    ...readFiles(courseRoot, [`exercises/${id}/${ISSUED_RECORD}`]),
  ]);
}
