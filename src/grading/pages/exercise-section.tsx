// How the class did on one exercise: the scores, the hardest groups and the commonest mistakes.
import type { JSX } from "preact";
import { histogram } from "../../charts/histogram.js";
import { barPlot, type Chart } from "../../charts/index.js";
import { toSvg } from "../../charts/svg.js";
import { counted } from "../../charts/words.js";
import { maxScore, type Exercise } from "../exercise.js";
import { hasPassed, rounded, type ClassResults, type ExerciseResult } from "../results.js";
import { Table } from "./page.js";

const MOST_MISTAKES = 6;

export async function exerciseSection(
  exercise: Exercise,
  { students }: ClassResults,
): Promise<JSX.Element> {
  const results = students.map(({ exercises }) => exercises[exercise.id]);
  const scores = results.flatMap(({ status, score }) => (status === "graded" ? [score!] : []));
  const tested = results.filter(({ groups }) => groups.length > 0);
  const max = maxScore(exercise);
  const charts = [
    ...(scores.length > 0
      ? [histogram({ title: "Scores", measure: "score", noun: "students", values: scores, max })]
      : []),
    ...(!tested.every(hasPassed) ? [hardestGroups(tested)] : []),
  ];
  const svgs = await Promise.all(charts.map((chart) => toSvg(chart)));
  return (
    <section key={exercise.id}>
      <h3>{exercise.title}</h3>
      <p>{summaryOf(scores, max)}</p>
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
      <Table headings={["students", "commonest mistakes"]} rows={commonestMistakes(tested)} />
    </section>
  );
}

function summaryOf(scores: readonly number[], max: number): string {
  if (scores.length === 0) return "Nothing was graded.";
  const sorted = scores.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const full = scores.filter((score) => score >= max).length;
  return `${counted(scores.length, "answer")} graded. The median is ${rounded(median)} and the mean ${mean.toFixed(1)}, of ${max}; full marks: ${full}.`;
}

function hardestGroups(tested: readonly ExerciseResult[]): Chart {
  const failures = new Map<string, number>();
  for (const { name, verdict } of tested.flatMap(({ groups }) => groups)) {
    failures.set(name, (failures.get(name) ?? 0) + (verdict === "passed" ? 0 : 1));
  }
  const bars = Object.fromEntries([...failures].toSorted(([, a], [, b]) => b - a));
  return barPlot({ title: "Hardest groups", measure: "students who fail the group", bars });
}

function commonestMistakes(tested: readonly ExerciseResult[]): [number, string][] {
  const counts = new Map<string, number>();
  for (const mistake of tested.flatMap((result) => mistakeOf(result) ?? [])) {
    counts.set(mistake, (counts.get(mistake) ?? 0) + 1);
  }
  return [...counts]
    .map(([mistake, count]): [number, string] => [count, mistake])
    .toSorted(([a], [b]) => b - a)
    .slice(0, MOST_MISTAKES);
}

/** The mistake that the autograder recognised, or else the first thing that went wrong. */
function mistakeOf({ groups }: ExerciseResult): string | undefined {
  const hint = groups.find(({ feedback }) => feedback?.hint)?.feedback!.hint;
  const failed = groups.find(({ verdict }) => verdict !== "passed");
  if (hint || !failed) return hint;
  const { name, verdict, feedback } = failed;
  if (verdict === "compile-error") return "The file does not compile, or lacks an export.";
  if (verdict === "runtime-error") return `It throws: ${feedback?.message.slice(0, 100)}`;
  return `The first failure is a ${verdict.replace("-", " ")}, in "${name}".`;
}
