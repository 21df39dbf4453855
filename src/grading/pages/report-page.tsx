// The instructor's view of a graded class: first what needs a decision, then how the class did.
import type { JSX } from "preact";
import { counted } from "../../charts/words.js";
import { lateWords, remarksOn } from "../remarks.js";
import type { Filled } from "../gradebook/gradebook.js";
import type { ExerciseResult } from "../results.js";
import { exerciseSection } from "./exercise-section.js";
import { page, Table } from "./page.js";
import { allWork, linkTo, studentLink, type Report, type Work } from "./report.js";
import { SimilarSection } from "./similar-section.js";

export async function reportPage(report: Report): Promise<string> {
  const { results, exercises, gradebook } = report;
  const sections: Record<string, JSX.Element | JSX.Element[] | undefined> = {
    "Needs attention": <Attention report={report} />,
    Gradebook: gradebook && <GradebookSection filled={gradebook} />,
    "How the class did": await Promise.all(exercises.map((each) => exerciseSection(each, results))),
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
  const work = allWork(report);
  const table = (
    textOf: (result: ExerciseResult) => string | false | undefined,
    folded?: string,
  ): JSX.Element => {
    const row = ({ student, id, result }: Work): (JSX.Element | string | number)[] => [
      studentLink(report, student),
      result.file ? linkTo(report.out.answer(student.id, id), id) : id,
      result.score ?? "?",
      textOf(result) as string,
    ];
    const rows = work.filter(({ result }) => textOf(result)).map(row);
    return <Table headings={["student", "exercise", "score", "why"]} rows={rows} folded={folded} />;
  };
  const undecided = work.filter(({ result }) => result.score === null).length;
  const isStruggling = ({ score, max, note, tested, groups }: ExerciseResult): boolean =>
    groups.length > 0 && !note && (tested?.score ?? score!) < max / 2;
  return (
    <>
      <p>
        {undecided === 0
          ? "Every score is decided."
          : `${counted(undecided, "score is", "scores are")} undecided. Enter a score, or the file ` +
            "to grade, in adjustments.csv, and run the same command again."}
      </p>
      {table(({ status, reason }) => status === "needs-attention" && reason)}
      {report.notices.length > 0 && (
        <ul>
          {report.notices.map((notice) => (
            <li key={notice}>{notice}</li>
          ))}
        </ul>
      )}
      {table(({ note }) => note, "Graded, but worth a look")}
      {table(({ status, reason }) => status === "missing" && reason, "Missing")}
      {table((result) => isStruggling(result) && firstFailure(result), "Under half marks")}
      {table(
        ({ late, submitted }) => late && `${lateWords(late)}; ${timeWords(submitted)}`,
        "Late",
      )}
      {table((result) => result.adjustment && remarksOn(result).join(" "), "Adjusted by hand")}
    </>
  );
}

function firstFailure({ groups }: ExerciseResult): string {
  const { name, verdict, feedback } = groups.find((group) => group.verdict !== "passed")!;
  return feedback?.hint ?? `${name}: ${verdict.replace("-", " ")}`;
}

function timeWords(submitted: string | undefined): string {
  return submitted?.replace("T", " ") ?? "the download does not say by how much";
}

function GradebookSection({ filled }: { filled: Filled }): JSX.Element {
  const list = (folded: string, heading: string, items: string[]): JSX.Element => (
    <Table headings={[heading]} rows={items.map((item) => [item])} folded={folded} />
  );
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
    (status === "graded" ? String(score) : status.replace("-", " ")) + (late ? " (late)" : "");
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
    const label = own.length > MOST_FILES ? `${folded}, the first ones` : folded;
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
