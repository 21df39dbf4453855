// Chooses what of a working copy is published. Nothing reaches the site but through here.
import { realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { selectExercises, type Exercise } from "../../grading/exercise.js";
import { UserError } from "../../user-error.js";
import { joined, lectureFiles, type Cell } from "../ipynb.js";
import { readCells } from "./read-cells.js";
import { issuedCode } from "./issued.js";

export interface Page {
  kind: "lecture" | "homework";
  /** The notebook that the page is made from. */
  source: string;
  /** The page's name in the site. All pages lie side by side. */
  file: string;
  /** The number of the lecture that it is, or that it follows. */
  lecture: number;
  title: string;
  /** `null` stands for a code cell that is held back. */
  cells: (Cell | null)[];
  /** The text of a homework's starter and helper files, by name. */
  listings: Map<string, string>;
  /** Whether some of a homework's code is left out, as it may be somebody's answer. */
  holdsBack: boolean;
}

/** The calls whose output tells of somebody's answer. */
const RUNS_AN_ANSWER = /\bawait\s+(check|tryAnswer|timeAnswer)\(/;

/** Each lecture, followed by its homework. */
export function readCourse(courseRoot: string): Page[] {
  const lectures = lectureFiles(courseRoot)
    .filter((path) => isPublic(courseRoot, path))
    .map(lecturePage);
  const homework = selectExercises(courseRoot, [])
    .filter((exercise) => isPublic(courseRoot, statementOf(exercise)))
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

function statementOf({ courseRoot, id }: Exercise): string {
  return join(courseRoot, "exercises", id, `${id}.ipynb`);
}

function lecturePage(source: string): Page {
  const name = basename(source, ".ipynb");
  const cells = readCells(source);
  return {
    kind: "lecture",
    source,
    file: `${name}.html`,
    lecture: Number.parseInt(name, 10),
    title: titleOf(cells) ?? name,
    cells: cells.map((cell) => (RUNS_AN_ANSWER.test(joined(cell.source)) ? bare(cell) : cell)),
    listings: new Map(),
    holdsBack: false,
  };
}

function homeworkPage(exercise: Exercise): Page {
  const source = statementOf(exercise);
  const issued = issuedCode(exercise.id);
  const cells = readCells(source).map((cell) =>
    cell.cell_type === "code" && !issued.hasCell(joined(cell.source)) ? null : bare(cell),
  );
  return {
    kind: "homework",
    source,
    file: `homework-${exercise.id}.html`,
    lecture: exercise.lecture,
    title: exercise.title,
    cells,
    listings: issued.files,
    holdsBack: cells.includes(null) || !issued.files.has(`${exercise.id}.ts`),
  };
}

function bare(cell: Cell): Cell {
  return { ...cell, outputs: [] };
}

/** The first heading, without the number in front. */
function titleOf(cells: Cell[]): string | undefined {
  const prose = cells.filter((cell) => cell.cell_type === "markdown");
  return /^# +(?:\d+ · )?(.+)/m.exec(prose.map((cell) => joined(cell.source)).join("\n"))?.[1];
}
