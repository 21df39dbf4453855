// The instructor's view of a graded class: first what needs a decision, then how the class did.
import type { JSX } from "preact";
import { counted } from "../../charts/words.js";
import { lateWords, remarksOn } from "./remarks.js";
import type { Filled } from "../gradebook/gradebook.js";
import type { ExerciseResult } from "../results.js";
import { exerciseSection } from "./exercise-section.js";
import { page, Table } from "./page.js";
import { linkTo, studentLink, type Report } from "./report.js";
import { SimilarSection } from "./similar-section.js";

export async function reportPage(report: Report): Promise<string> {
  const { results, exercises, gradebook } = report;
  const sections: Record<string, JSX.Element | JSX.Element[] | undefined> = {
    "Needs attention": <Attention report={report} />,
    Gradebook: gradebook && <GradebookSection filled={gradebook} />,
    "How the class did": await Promise.all(exercises.map((each) => exerciseSection(each, report))),
    "Similar answers": results.shard ? undefined : <SimilarSection report={report} />,
    Scores: <Scores report={report} />,
    Files: <Files report={report} />,
  };
  const present = Object.entries(sections).filter(([, body]) => body);
  const shard = results.shard ? `, shard ${results.shard.index} of ${results.shard.count}` : "";
  return page(
    `Class report: ${counted(results.students.length, "student")}${shard}`,
    <>
      <nav>
        {present.map(([title], i) => (
          <>
            <a href={`#${i}`}>{title}</a>{" "}
          </>
        ))}
      </nav>
      {present.map(([title, body], i) => (
        <section key={title} id={String(i)}>
          <h2>{title}</h2>
          {body}
        </section>
      ))}
    </>,
  );
}

function Attention({ report }: { report: Report }): JSX.Element {
  const work = report.results.students.flatMap((student) =>
    report.exercises.map(({ id }) => ({ student, id, result: student.exercises[id] })),
  );
  const table = (
    textOf: (result: ExerciseResult) => string | false | undefined,
    folded?: string,
  ): JSX.Element => {
    const rows = work
      .filter(({ result }) => textOf(result))
      .map(({ student, id, result }) => [
        studentLink(report, student),
        result.file ? linkTo(report.out.answer(student.id, id), id) : id,
        result.score ?? "?",
        textOf(result),
      ]);
    return <Table headings={["student", "exercise", "score", "why"]} rows={rows} folded={folded} />;
  };
  const undecided = work.filter(({ result }) => result.score === null).length;
  const isLow = ({ score, max }: ExerciseResult): boolean => score !== null && score < max / 2;
  return (
    <>
      <p>
        {undecided === 0
          ? "Every score is decided."
          : `${counted(undecided, "score is", "scores are")} undecided. Enter what is needed in ` +
            "adjustments.csv: a score, a time, or the file to grade. Then run the same command again."}
      </p>
      {table(({ status, reason }) => status === "needs-attention" && reason)}
      {report.notices.length > 0 && (
        <ul>
          {report.notices.map((notice) => (
            <li key={notice}>{notice}</li>
          ))}
        </ul>
      )}
      {list("Changed since the last run", "score", report.changes)}
      {table(({ note }) => note, "Graded, but worth a look")}
      {table(({ status, reason }) => status === "missing" && reason, "Missing")}
      {table((result) => isLow(result) && whyLow(result), "Under half marks")}
      {table((result) => result.late && whenLate(result), "Late")}
      {table((result) => result.adjustment && whatAdjusted(result), "Adjusted by hand")}
    </>
  );
}

function whyLow(result: ExerciseResult): string {
  const failed = result.groups.find(({ verdict }) => verdict !== "passed");
  const failure =
    failed && (failed.feedback?.hint ?? `${failed.name}: ${failed.verdict.replace("-", " ")}.`);
  const cause = result.status === "missing" ? result.reason : failure;
  return [cause, ...remarksOn(result)].filter(Boolean).join(" ");
}

function whenLate(result: ExerciseResult): string {
  const time = (result.adjustment?.submitted ?? result.submitted)?.replace("T", " ");
  return `${lateWords(result)}; ${time ?? "the download does not say by how much"}`;
}

function whatAdjusted(result: ExerciseResult): string {
  const { submitted, file } = result.adjustment!;
  const remarks = [
    submitted && `It counts as handed in at ${submitted.replace("T", " ")}.`,
    file && `The file to grade is ${file}.`,
    ...remarksOn(result),
    result.score === null && "The score is still undecided.",
  ];
  return remarks.filter(Boolean).join(" ") || "The row changes nothing.";
}

/** A folded table of one column. */
function list(folded: string, heading: string, items: string[]): JSX.Element {
  return <Table headings={[heading]} rows={items.map((item) => [item])} folded={folded} />;
}

function GradebookSection({ filled }: { filled: Filled }): JSX.Element {
  return (
    <>
      <p>{`${counted(filled.count, "grade")} entered, under: ${filled.headings.join("; ")}.`}</p>
      {list("Work with no row in the gradebook", "student", filled.workWithoutRow)}
      {list("Rows with no work, left as they were", "student", filled.rowsWithoutWork)}
      {list("Cells that were left alone or replaced", "cell", filled.remarks)}
    </>
  );
}

function Scores({ report }: { report: Report }): JSX.Element {
  const ids = report.exercises.map(({ id }) => id);
  const cell = ({ status, score, late }: ExerciseResult): string =>
    String(score ?? "undecided") +
    (status === "missing" ? " (missing)" : "") +
    (late ? " (late)" : "");
  const rows = report.results.students.map((student) => [
    studentLink(report, student),
    ...ids.map((id) => cell(student.exercises[id])),
    student.total ?? "undecided",
  ]);
  const folded = rows.length > 40 ? "Every student" : undefined;
  return <Table headings={["student", ...ids, "total"]} rows={rows} folded={folded} />;
}

/** A term's worth of whole copies would make the page too long to open. */
const MOST_FILES = 2000;

function Files({ report: { results } }: { report: Report }): JSX.Element {
  const files = results.students.flatMap((student) => student.files ?? []);
  const table = (fate: string, folded: string): JSX.Element => {
    const own = files.filter((file) => file.fate === fate);
    const rows = own.slice(0, MOST_FILES).map(({ path, reason }) => [path, reason]);
    const label =
      own.length > MOST_FILES
        ? `${folded}, the first of ${own.length.toLocaleString("en")}`
        : folded;
    return <Table headings={["file", "why"]} rows={rows} folded={label} />;
  };
  const count = (fate: string): string =>
    files.filter((file) => file.fate === fate).length.toLocaleString("en");
  return (
    <>
      <p>
        {`Of the students' files, ${count("graded")} were taken as answers, ${count("superseded")} ` +
          `were superseded and ${count("unused")} were not used. results.json lists every one.`}
      </p>
      {table("superseded", "Superseded")}
      {table("unused", "Not used")}
    </>
  );
}
