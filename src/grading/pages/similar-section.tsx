// Pairs of answers that look alike, side by side.
import type { JSX } from "preact";
import { counted } from "../../charts/words.js";
import type { Likeness } from "../output/similar-answers.js";
import { Table } from "./page.js";
import { linkTo, type Report } from "./report.js";

/** For each exercise. The rest are listed. */
const MOST_SHOWN = 15;
const MOST_LINES = 400;

export function SimilarSection({ report }: { report: Report }): JSX.Element {
  const names = new Map(report.results.students.map(({ id, name }) => [id, name]));
  const nameOf = (id?: string): string => {
    if (id === undefined) return "the reference answer";
    return names.get(id) === id ? id : `${names.get(id)} (${id})`;
  };
  const percent = ({ similarity }: Likeness): string => `${Math.round(similarity * 100)}%`;
  const answerLink = (exercise: string, id?: string): JSX.Element | string =>
    id === undefined ? nameOf() : linkTo(report.out.answer(id, exercise), nameOf(id));
  if (report.similar.length === 0) return <p>No two answers are suspiciously alike.</p>;
  return (
    <>
      <p>
        Names, comments, spacing, and the code of the starter and the lectures are left out of the
        comparison. A likeness is a reason to read, not a proof, and has changed no score.
      </p>
      {report.exercises.map(({ id, title }) => {
        const pairs = report.similar.filter(({ exercise }) => exercise === id);
        // Many may have the reference; a pair of students is rarer news.
        pairs.sort((a, b) => b.students.length - a.students.length);
        const likeReference = pairs.filter(({ students }) => students.length === 1).length;
        const rest = pairs.slice(MOST_SHOWN).map((pair) => {
          return [
            percent(pair),
            answerLink(id, pair.students[0]),
            answerLink(id, pair.students[1]),
          ];
        });
        return (
          <div key={id}>
            {pairs.length > 0 && <h3>{title}</h3>}
            {likeReference > 0 && (
              <p>{`${counted(likeReference, "answer is", "answers are")} most like the reference.`}</p>
            )}
            {pairs.slice(0, MOST_SHOWN).map((pair, i) => (
              <details key={i} open={i === 0 && report.exercises.length === 1}>
                <summary>{`${percent(pair)}: ${nameOf(pair.students[0])} and ${nameOf(pair.students[1])}`}</summary>
                <div class="sides">
                  {pair.sides().map(({ student, source, shared }) => (
                    <div key={student}>
                      {answerLink(id, student)}
                      <Code source={source} marked={shared} />
                    </div>
                  ))}
                </div>
              </details>
            ))}
            <Table headings={["alike", "student", "and"]} rows={rest} folded="More pairs" />
          </div>
        );
      })}
    </>
  );
}

function Code({ source, marked }: { source: string; marked: Set<number> }): JSX.Element {
  const lines = source.split("\n");
  return (
    <pre>
      {lines.slice(0, MOST_LINES).map((line, i) => {
        const text = `${line.slice(0, 300)}\n`;
        return marked.has(i + 1) ? <mark key={i}>{text}</mark> : text;
      })}
      {lines.length > MOST_LINES && "…"}
    </pre>
  );
}
