// Chooses what of a working copy is published. Nothing reaches the site but through here.
import { realpathSync, statSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { selectExercises, statementFile, type Exercise } from "../../grading/exercise.js";
import {
  editedSinceIssue,
  issuedCode,
  issuedStatement,
  issuedFiles,
} from "../../grading/issued.js";
import { UserError } from "../../user-error.js";
import { joined, lectureFiles, readNotebook, withoutCheckOutputs, type Cell } from "../../ipynb.js";

export interface Page {
  kind: "lecture" | "homework";
  /** The notebook that the page is made from. */
  source: string;
  /** The page's name in the site. All pages lie side by side. */
  file: string;
  /** The number of the lecture that it is, or that it follows. */
  lecture: number;
  title: string;
  cells: Cell[];
  /** The text of a homework's starter and helper files, by name. */
  listings: Map<string, string>;
  /** Whether some of a homework's code is left out, as it may be somebody's answer. */
  holdsBack: boolean;
}

/** Each lecture, followed by its homework. */
export function readCourse(courseRoot: string): Page[] {
  const lectures = lectureFiles(courseRoot)
    .filter((path) => isPublic(courseRoot, path))
    .map(lecturePage);
  const homework = selectExercises(courseRoot, [])
    .filter((exercise) => isPublic(courseRoot, statementFile(exercise)))
    .map(homeworkPage);
  const pages = [...lectures, ...homework].toSorted((a, b) => a.lecture - b.lecture);
  if (pages.length === 0) throw new UserError(`${courseRoot} holds no lecture and no statement.`);
  return pages;
}

/** Is this a file of the course outside `solutions/`, wherever any symbolic link leads? */
export function isPublic(courseRoot: string, path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [top] = relative(realpathSync.native(courseRoot), realpathSync.native(path)).split(sep);
  return ["notebooks", "exercises", "docs"].includes(top);
}

function lecturePage(source: string): Page {
  const name = basename(source, ".ipynb");
  const { cells } = readNotebook(source);
  return {
    kind: "lecture",
    source,
    file: `${name}.html`,
    lecture: Number.parseInt(name, 10),
    title: titleOf(cells) ?? name,
    cells: cells.map(withoutCheckOutputs),
    listings: new Map(),
    holdsBack: false,
  };
}

function homeworkPage(exercise: Exercise): Page {
  const source = statementFile(exercise);
  const starter = issuedCode(exercise)?.starter;
  const helpers = [...issuedFiles(exercise)].filter(([name]) => /(?<!\.test)\.ts$/.test(name));
  const { cells } = issuedStatement(exercise)!;
  return {
    kind: "homework",
    source,
    file: `homework-${exercise.id}.html`,
    lecture: exercise.lecture,
    title: exercise.title,
    cells,
    listings: new Map([
      ...(starter === undefined ? [] : [[`${exercise.id}.ts`, joined(starter)] as const]),
      ...helpers.map(([name, bytes]) => [name, String(bytes)] as const),
    ]),
    holdsBack: editedSinceIssue(exercise).length > 0,
  };
}

/** The first heading, without the number in front. */
function titleOf(cells: Cell[]): string | undefined {
  const prose = cells.filter((cell) => cell.cell_type === "markdown");
  return /^# +(?:\d+ · )?(.+)/m.exec(prose.map((cell) => joined(cell.source)).join("\n"))?.[1];
}
