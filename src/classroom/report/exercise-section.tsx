// How the class did on one exercise: the scores, the hardest groups and the commonest mistakes.
import type { ComponentChildren, JSX } from "preact";
import { histogram } from "../../charts/plots/histogram.js";
import { barPlot, type Chart } from "../../charts/index.js";
import { toSvg } from "../../charts/svg.js";
import { counted } from "../../charts/words.js";
import type { Exercise } from "../../course/exercise.js";
import { maxScore } from "../../course/rules.js";
import type { GroupResult } from "../../judge/results/verdict.js";
import { grouped } from "../grouped.js";
import { rounded, type ExerciseResult } from "../results.js";
import { Table } from "./page.js";
import { studentLink, type Report } from "./report.js";

/** More names than this are folded. */
const MOST_NAMES = 4;

export async function exerciseSection(exercise: Exercise, report: Report): Promise<JSX.Element> {
  const { students } = report.results;
  const results = students.map(({ exercises }) => exercises[exercise.id]);
  const scores = results.flatMap(({ score }) => score ?? []);
  const tested = results.filter(({ groups }) => groups.length > 0);
  const max = maxScore(exercise);
  const charts = [
    ...(scores.length > 0
      ? [histogram({ title: "Scores", measure: "score", noun: "students", values: scores, max })]
      : []),
    ...(!tested.every(({ groups }) => groups.every(hasPoints)) ? [hardestGroups(tested)] : []),
  ];
  const svgs = await Promise.all(charts.map((chart) => toSvg(chart)));
  return (
    <section key={exercise.id}>
      <h3>{exercise.title}</h3>
      <p>{summaryOf(results, max)}</p>
      <div class="charts">
        {svgs.map((svg, i) => (
          <div
            key={i}
            role="img"
            aria-label={charts[i].description}
            dangerouslySetInnerHTML={{ __html: svg }}
          />
        ))}
      </div>
      <p>{testedWords(tested)}</p>
      <Table headings={["students", "mistake", "who"]} rows={mistakeRows(exercise.id, report)} />
    </section>
  );
}

function summaryOf(results: readonly ExerciseResult[], max: number): string {
  const scoresOf = (...statuses: string[]): number[] =>
    results.filter(({ status }) => statuses.includes(status)).map(({ score }) => score!);
  const [graded, missing, decided] = [
    scoresOf("graded"),
    scoresOf("missing"),
    scoresOf("graded", "missing"),
  ];
  const undecided = results.length - decided.length;
  const sentences = [
    `Of ${counted(results.length, "student")}: ${graded.length} graded, ${missing.length} missing and ${undecided} undecided.`,
    undecided > 0 && "The undecided are left out of the scores below.",
    decided.length > 0 &&
      `${missing.length > 0 ? "With each missing as 0, the" : "The"} ${averagesOf(decided)}, of ${max}.`,
    missing.length > 0 && graded.length > 0 && `Without the missing, the ${averagesOf(graded)}.`,
    `Full marks: ${graded.filter((score) => score >= max).length}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function averagesOf(scores: readonly number[]): string {
  const sorted = scores.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return `median is ${rounded(median)} and the mean ${mean.toFixed(1)}`;
}

function testedWords(tested: readonly ExerciseResult[]): string {
  const failing = tested.filter((result) => !result.groups.every(hasPoints)).length;
  const all = `The tests ran for ${counted(tested.length, "student")}`;
  if (failing === 0) return `${all}, and found no mistake.`;
  return `${all}, and found a mistake for ${failing}. Each of those is listed once, whatever the final score.`;
}

function hasPoints({ verdict }: GroupResult): boolean {
  return verdict === "passed";
}

function hardestGroups(tested: readonly ExerciseResult[]): Chart {
  const failures = new Map<string, number>();
  for (const { name, verdict } of tested.flatMap(({ groups }) => groups)) {
    failures.set(name, (failures.get(name) ?? 0) + (verdict === "passed" ? 0 : 1));
  }
  const bars = Object.fromEntries([...failures].toSorted(([, a], [, b]) => b - a));
  return barPlot({ title: "Hardest groups", measure: "students who fail the group", bars });
}

/** The commonest first. */
function mistakeRows(id: string, report: Report): ComponentChildren[][] {
  const makers = grouped(report.results.students, ({ exercises }) => mistakeOf(exercises[id]));
  return [...makers]
    .filter(([mistake]) => mistake)
    .toSorted(([, a], [, b]) => b.length - a.length)
    .map(([mistake, students]) => {
      const links = students.map((student, i) => [i > 0 && "; ", studentLink(report, student)]);
      const folded = (
        <details>
          <summary>{counted(students.length, "student")}</summary>
          {links}
        </details>
      );
      return [students.length, mistake, students.length > MOST_NAMES ? folded : links];
    });
}

/** The mistake that the autograder recognised, or else the first thing that went wrong. */
function mistakeOf({ groups }: ExerciseResult): string | undefined {
  const hint = groups.find(({ feedback }) => feedback?.hint)?.feedback!.hint;
  const failed = groups.find(({ verdict }) => verdict !== "passed");
  if (hint || !failed) return hint;
  const { name, verdict } = failed;
  if (verdict === "compile-error") return "The file does not compile, or lacks an export.";
  if (verdict === "runtime-error")
    return "It throws an error. Each student's page has the message and the line.";
  return `The first failure is a ${verdict.replace("-", " ")}, in "${name}".`;
}
