// The instructor's own files for one run, and the final scores that follow from them.
import { relative, resolve } from "node:path";
import { UserError } from "../../course/user-error.js";
import { exerciseIds, type Exercise } from "../../course/exercise.js";
import { planColumns, type PlannedColumn } from "../gradebook/columns.js";
import { enrol, informed } from "../gradebook/enrol.js";
import { Gradebook } from "../gradebook/gradebook.js";
import { nameAndId, type ClassResults, type Person, type StudentResult } from "../results.js";
import { adjustmentsIn, readAdjustments } from "../term/adjustments.js";
import { readCourse, type Course } from "../term/course-file.js";
import { readSources, type Source } from "../store/sources.js";
import { Rules, type Coverage, type Entry } from "../term/rules.js";

export interface TermOptions {
  out: string;
  /** The paths of the course file and of an exported gradebook. */
  course?: string;
  gradebook?: string;
  /** The gradebook's column for all of the exercises. */
  column?: string;
}

/** Making one reads the files, and throws if any of them is at fault. */
export class Term {
  readonly course: Course;
  readonly gradebook: Gradebook | undefined;
  private readonly own: Entry[];
  private readonly sources: Source[];

  /** `folders` are those of other runs, whose adjustments count here too. */
  constructor(
    courseRoot: string,
    private readonly options: TermOptions,
    downloaded: readonly Person[],
    folders: readonly string[],
  ) {
    const ids = exerciseIds(courseRoot);
    this.gradebook = options.gradebook ? new Gradebook(options.gradebook, downloaded) : undefined;
    this.course = readCourse(options.course, courseRoot, ids);
    this.own = readAdjustments(adjustmentsIn(options.out), ids);
    this.sources = readSources(folders, options.out, ids);
  }

  /** With a gradebook, the whole class. `assignment` has the exercises that a worksheet speaks of. */
  classOf(students: readonly StudentResult[], assignment?: readonly string[]): StudentResult[] {
    if (!this.gradebook) return [...students];
    const { rows } = this.gradebook.shape;
    const enrolled = enrol(rows, students);
    const hasHandedIn = ({ exercises }: StudentResult): boolean =>
      Object.values(exercises).some(({ handIn }) => handIn);
    if (!enrolled.slice(0, rows.length).some(hasHandedIn)) {
      throw new UserError(
        `No row of ${this.gradebook.path} matches a student of this download, such as ${nameAndId(students[0])}. ` +
          "Is it from the same assignment? An anonymous download cannot be matched.",
      );
    }
    return assignment ? informed(enrolled, rows, assignment) : enrolled;
  }

  rulesFor(students: readonly StudentResult[], coverage: Coverage): Rules {
    const entries = [...this.own, ...this.sources.flatMap((source) => source.entries)];
    // A shard has no worksheet, so late work is for the merge to settle.
    const course = coverage === "shard" ? { ...this.course, latePenalty: undefined } : this.course;
    return new Rules(course, entries, students, this.gradebook ? "whole class" : coverage);
  }

  /** The gradebook's columns for these exercises. They are asked for only if there is a gradebook. */
  plan(exercises: () => readonly Exercise[]): PlannedColumn[] {
    if (!this.gradebook) return [];
    const { kind, columns } = this.gradebook.shape;
    // A worksheet has one column, with no title of its own.
    const named = (id: string): string | undefined =>
      this.options.column ?? (kind === "moodle" ? undefined : this.course.exercises[id]?.column);
    return planColumns(columns, exercises(), this.course, named);
  }

  /** A shard's folder is often thrown away, so it is recorded only if it has a row of its own. */
  applied({ files }: Rules): NonNullable<ClassResults["applied"]> {
    const fromOut = (other: string): string =>
      relative(this.options.out, other).replaceAll("\\", "/");
    const { path } = this.course;
    const needed = this.sources.filter(
      ({ isShard, entries }) => !isShard || entries.some((entry) => files.has(entry.path)),
    );
    return {
      course: path === undefined ? undefined : [fromOut(path), resolve(path)],
      folders: needed.map(({ folder }) => fromOut(folder)),
    };
  }
}
