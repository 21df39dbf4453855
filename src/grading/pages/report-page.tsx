// The instructor's view of a graded class.
import type { JSX } from "preact";
import { barPlot } from "../../charts/index.js";
import { toSvg } from "../../charts/svg.js";
import { counted } from "../../charts/words.js";
import { totalScore, type ClassResults, type StudentResult } from "../results.js";
import { page } from "./page.js";

export async function reportPage({ students, ignored }: ClassResults): Promise<string> {
  const ids = Object.keys(students[0].exercises);
  const charts = await Promise.all(ids.map((id) => passesChart(id, students)));
  const doubts = [
    ...students.flatMap(({ name, exercises }) =>
      ids
        .filter((id) => exercises[id].status === "needs-attention")
        .map((id) => `${name}, ${id}: ${exercises[id].reason}`),
    ),
    ...ignored.map((name) => `${name} is not a student's folder, and was not graded.`),
  ];
  return page(
    `Class report: ${counted(students.length, "student")}`,
    <>
      <h2>Needs attention</h2>
      {doubts.length === 0 && <p>Nothing.</p>}
      <ul>
        {doubts.map((doubt) => (
          <li key={doubt}>{doubt}</li>
        ))}
      </ul>
      <h2>Groups passed</h2>
      <div dangerouslySetInnerHTML={{ __html: charts.join("") }} />
      <h2>Scores</h2>
      <ScoreTable ids={ids} students={students} />
    </>,
  );
}

function ScoreTable({ ids, students }: { ids: string[]; students: StudentResult[] }): JSX.Element {
  return (
    <table>
      <tr>
        {["student", ...ids, "total"].map((heading) => (
          <th key={heading}>{heading}</th>
        ))}
      </tr>
      {students.map((student) => (
        <tr key={student.id}>
          <td>
            <a href={`feedback/${encodeURIComponent(student.id)}.html`}>{student.name}</a>
          </td>
          {Object.entries(student.exercises).map(([id, { status, score }]) => (
            <td key={id}>{status === "graded" ? score : status.replace("-", " ")}</td>
          ))}
          <td>{totalScore(student) ?? "undecided"}</td>
        </tr>
      ))}
    </table>
  );
}

async function passesChart(id: string, students: StudentResult[]): Promise<string> {
  const graded = students
    .map(({ exercises }) => exercises[id])
    .filter((r) => r.status === "graded");
  if (graded.length === 0) return "";
  const bars = graded[0].groups.map(({ name }, group): [string, number] => [
    name,
    graded.filter(({ groups }) => groups[group].verdict === "passed").length,
  ]);
  const title = `${id}: ${counted(graded.length, "answer")} graded`;
  return toSvg(barPlot({ title, measure: "answers that pass", bars: Object.fromEntries(bars) }));
}
