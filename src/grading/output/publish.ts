// From tested results to all that `grade` and `merge` leave behind.
import { mkdirSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { UserError } from "../../user-error.js";
import { exerciseIds, maxScore, type Exercise } from "../exercise.js";
import { planColumns, type ColumnPlan } from "../gradebook/columns.js";
import { Gradebook, type Filled, type Person } from "../gradebook/gradebook.js";
import { feedbackPage } from "../pages/feedback-page.js";
import { assignedIds, type ClassResults } from "../results.js";
import { readAdjustments } from "../term/adjustments.js";
import { readCourse, weightIn } from "../term/course-file.js";
import { Rules } from "../term/rules.js";
import { settle } from "../term/settle.js";
import { feedbackZip } from "./feedback-zip.js";
import { gradesSheet } from "./grades-sheet.js";
import { noticesOf } from "./notices.js";
import { readResults, type OutFolder } from "./out-folder.js";
import { retire } from "./retire.js";
import { similarAnswers } from "./similar-answers.js";

export interface PublishOptions {
  out: string;
  /** The paths of the course file and of an exported gradebook. */
  course?: string;
  gradebook?: string;
  /** The gradebook's column for all of the exercises. */
  column?: string;
}

export interface Published {
  results: ClassResults;
  gradebook?: Filled;
  /** What the instructor should know, besides the students who need attention. */
  notices: string[];
  /** The course file that was applied, if any. */
  courseFile?: string;
}

/** Making one reads the instructor's own files, and throws if any of them is at fault. */
export class Publisher {
  readonly rules: Rules;
  private readonly gradebook: Gradebook | undefined;
  private readonly previous: ClassResults | undefined;
  private plan: ColumnPlan = new Map();

  constructor(
    courseRoot: string,
    private readonly options: PublishOptions,
    people: readonly Person[],
    private readonly exercises: readonly Exercise[],
  ) {
    const { out, gradebook } = options;
    if (gradebook && relative(join(out, "upload"), gradebook) === basename(gradebook)) {
      throw new UserError(`${gradebook} is the filled sheet. Give the one that you exported.`);
    }
    if (statSync(out, { throwIfNoEntry: false })?.isFile()) {
      throw new UserError(`${out} is a file, and --out must be a folder.`);
    }
    mkdirSync(out, { recursive: true });
    this.previous = readResults(out);
    this.gradebook = gradebook ? new Gradebook(gradebook, people) : undefined;
    const known = exerciseIds(courseRoot);
    const inFull = people.map(({ id, name }) => ({ id, name: this.gradebook?.nameOf(id) ?? name }));
    this.rules = new Rules(
      readCourse(options.course, courseRoot, known),
      readAdjustments(out, known),
      [...people, ...inFull],
      Object.fromEntries(exercises.map((each) => [each.id, maxScore(each)])),
    );
  }

  /** Finds the columns for these exercises, if there is a gradebook. */
  planGradebook(exercises: () => readonly Exercise[]): void {
    if (!this.gradebook) return;
    const named = (id: string): string | undefined =>
      this.options.column ?? this.rules.course.exercises[id]?.column;
    this.plan = planColumns(this.gradebook.columns, exercises(), named);
  }

  async publish(out: OutFolder, tested: ClassResults): Promise<Published> {
    const { rules, gradebook } = this;
    const students = tested.students.map((each) => settle(gradebook?.inform(each) ?? each, rules));
    const assigned = this.exercises.filter(({ id }) => assignedIds(tested).includes(id));
    const similar = tested.shard
      ? []
      : assigned.flatMap((each) => similarAnswers(each, students, out));
    const filled = gradebook?.fill(students, this.plan, (id) => weightIn(rules.course, id));

    const uploads = new Map<string, Buffer>();
    if (filled) uploads.set(basename(gradebook!.path), filled.bytes);
    const zip = tested.shard ? undefined : await feedbackZip(students, assigned);
    if (zip) uploads.set("feedback.zip", zip);
    const results: ClassResults = { ...tested, students, similar, uploads: [...uploads.keys()] };
    const notices = [...retire(out, this.previous, results), ...noticesOf(results, rules)];
    const published = { results, gradebook: filled, notices, courseFile: rules.course.path };

    for (const [name, bytes] of uploads) out.write(`upload/${name}`, bytes);
    for (const each of students) out.write(out.feedbackPage(each.id), feedbackPage(each, assigned));
    out.write("grades.csv", gradesSheet(results));
    const { reportPage } = await import("../pages/report-page.js");
    out.write("report.html", await reportPage({ ...published, similar, exercises: assigned, out }));
    // Last, so that whoever finds it finds the rest.
    out.write("results.json", `${JSON.stringify(results, null, 2)}\n`);
    return published;
  }
}
