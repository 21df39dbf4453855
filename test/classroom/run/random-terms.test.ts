// Random terms, played against a small model of what each score should be.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../../dist/course/user-error.js";
import {
  ANSWERS,
  december,
  handedIn,
  HEADINGS,
  NOTHING,
  row,
  sheetOf,
  TermFolder,
} from "../../support/term.js";

const EXERCISES = ["nim", "werewolf"];
/** The last two have one name. */
const NAMES = ["Student 1", "Student 2", "Student 2"];

type Work = { score: number; day: number };
type Row = { folder: string; exercise: string; student: number; field: string; value: number };
type Mark = { value: number; work?: number };

const exercise = fc.constantFrom(...EXERCISES);
const student = fc.nat(NAMES.length - 1);
const day = fc.integer({ min: 1, max: 9 });
const act = <Kind extends string, Fields>(
  kind: Kind,
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) => fc.record(fields).map((values) => ({ kind, ...(values as Fields) }));
const handingIn = act("hand in", { exercise, student, pick: fc.nat(3), day });
const adjusting = act("adjust", {
  exercise,
  student,
  isInTerm: fc.boolean(),
  field: fc.constantFrom("score", "add"),
  value: fc.constantFrom(2, 60, 95),
});
const step = fc.oneof(
  { weight: 3, arbitrary: handingIn },
  { weight: 3, arbitrary: adjusting },
  { weight: 1, arbitrary: act("remove a row", { place: fc.nat() }) },
  { weight: 1, arbitrary: act("extend", { exercise, student, day }) },
  { weight: 1, arbitrary: act("set the penalty", { percent: fc.constantFrom(0, 10, 25) }) },
  { weight: 3, arbitrary: act("grade", { exercise }) },
  { weight: 2, arbitrary: act("merge", {}) },
);

class Model {
  percent = 10;
  rows: Row[] = [];
  extensions: { exercise: string; student: number; day: number }[] = [];
  /** What Moodle has, and what each homework's folder has. */
  work = new Map(EXERCISES.map((id) => [id, [{ score: 100, day: 1 }] as (Work | undefined)[]]));
  graded = new Map<string, (Work | undefined)[]>();
  marks = new Map<string, Mark | undefined>();

  rowsFor(folder: string, id: string, who: number) {
    return this.rows.filter(
      (each) =>
        each.exercise === id &&
        each.student === who &&
        (folder === "term" || each.folder === folder),
    );
  }

  isRefused(folder: string) {
    return this.rows.some((first) =>
      this.rowsFor(folder, first.exercise, first.student).some(
        (second, _, all) =>
          all.includes(first) &&
          first.field === second.field &&
          (first.field === "score"
            ? first.value !== second.value
            : first.value === second.value && first.folder !== second.folder),
      ),
    );
  }

  /** The gradebook's cell after a run into `folder`. */
  cell(folder: string, id: string, who: number, seen: (Work | undefined)[]) {
    const work = this.graded.get(id)![who];
    const rows = this.rowsFor(folder, id, who);
    const added = rows.reduce((sum, { field, value }) => sum + (field === "add" ? value : 0), 0);
    const value = rows.find(({ field }) => field === "score")?.value;
    const earlier = [id, folder].map((at) => this.marks.get(`${at} ${id} ${who}`));
    const mark =
      value === undefined
        ? undefined
        : (earlier.find((each) => each?.value === value) ?? { value, work: seen[who]?.score });
    this.marks.set(`${folder} ${id} ${who}`, mark);
    if (mark) return mark.work === work?.score ? String(mark.value + added) : "";
    if (!work) return added ? String(added) : "";
    const days = this.extensions
      .filter((each) => each.exercise === id && each.student === who)
      .map((each) => each.day);
    const late = Math.max(work.day - Math.max(1, ...days), 0);
    return String((work.score * (100 - Math.min(late * this.percent, 50)) + 100 * added) / 100);
  }
}

const email = (who: number) => `s${who + 1}@example.com`;
const participant = (id: string, who: number) => 100 * (EXERCISES.indexOf(id) + 1) + who + 1;

function writeDown(term: TermFolder, { percent, extensions, rows }: Model) {
  const course = {
    exercises: Object.fromEntries(EXERCISES.map((id) => [id, { due: "2026-12-01", points: 100 }])),
    extensions: extensions.map((each) => ({
      student: email(each.student),
      exercise: each.exercise,
      due: `2026-12-0${each.day}`,
    })),
    latePenalty: percent > 0 ? { percentPerDay: percent, atMost: 50 } : undefined,
  };
  term.write({ "course.yaml": JSON.stringify(course) });
  for (const folder of [...EXERCISES, "term"]) {
    const lines = rows
      .filter((each) => each.folder === folder)
      .map((each, i) => {
        const who = i % 2 ? email(each.student) : participant(each.exercise, each.student);
        return `${who},${each.exercise},${each.field === "add" ? "," : ""}${each.value}\n`;
      });
    term.write({ [`${folder}/adjustments.csv`]: HEADINGS + lines.join("") });
  }
}

function grade(term: TermFolder, id: string, work: (Work | undefined)[]) {
  const files = NAMES.map(
    (name, who) => work[who] && handedIn(`${name}_${participant(id, who)}`, work[who].score, id),
  );
  const rows = NAMES.map((name, who) =>
    row(participant(id, who), name, {
      "Maximum Grade": "100",
      ...(work[who] ? { "Last modified (submission)": december(work[who].day) } : NOTHING),
    }),
  );
  return term.grade(id, Object.assign({}, ...files), sheetOf(rows));
}

const title = (id: string) => `Assignment: ${id} (Real)`;
const EXPORT = sheetOf(
  NAMES.map((name, who) => ({
    "First name": name,
    "Last name": "",
    "Email address": email(who),
    ...Object.fromEntries(EXERCISES.map((id) => [title(id), ""])),
  })),
);

test("whatever is done in whatever order, the gradebook agrees with the model", async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 24 }), async (steps) => {
      const [term, model] = [new TermFolder(), new Model()];
      async function run(folder: string) {
        writeDown(term, model);
        const work = [...(model.work.get(folder) ?? [])];
        const running =
          folder === "term" ? term.merge("term", EXERCISES, EXPORT) : grade(term, folder, work);
        const outcome = await running.then(
          () => "applied",
          (error) => (error instanceof UserError ? "refused" : error),
        );
        expect(outcome).toBe(model.isRefused(folder) ? "refused" : "applied");
        seen.add(`${folder === "term" ? "merge" : "grade"} ${outcome}`);
        if (outcome === "refused") return;
        // A new row is for the work that the instructor could see when they wrote it.
        const visible = new Map(model.graded);
        if (folder !== "term") model.graded.set(folder, work);
        for (const id of folder === "term" ? EXERCISES : [folder]) {
          // Moodle takes nothing above the maximum.
          const cells = NAMES.map((_, who) =>
            model.cell(folder, id, who, visible.get(id) ?? work),
          ).map((cell) => (Number(cell) > 100 ? "100" : cell));
          expect(term.entered(folder, folder === "term" ? title(id) : "Grade")).toEqual(cells);
        }
      }
      for (const id of EXERCISES) await run(id);
      for (const each of steps) {
        if (each.kind === "hand in") {
          const scores = Object.keys(ANSWERS[each.exercise]).map(Number);
          model.work.get(each.exercise)![each.student] = {
            score: scores[each.pick % scores.length],
            day: each.day,
          };
        }
        if (each.kind === "adjust")
          model.rows.push({ ...each, folder: each.isInTerm ? "term" : each.exercise });
        if (each.kind === "remove a row")
          model.rows.splice(each.place % (model.rows.length || 1), 1);
        if (each.kind === "extend") model.extensions.push(each);
        if (each.kind === "set the penalty") model.percent = each.percent;
        if (each.kind === "grade") await run(each.exercise);
        if (each.kind === "merge") await run("term");
      }
      await run("term");
    }),
    // TERMS=300 plays more of them.
    { numRuns: Number(process.env.TERMS ?? 12) },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["grade applied", "merge applied", "merge refused"]),
  );
}, 3_600_000);
