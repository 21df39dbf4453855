// Answers that look alike, in rings, and side by side.
import type { JSX } from "preact";
import { counted } from "../../charts/words.js";
import { range } from "../../search/range.js";
import type { Likeness } from "../similarity/similar-answers.js";
import { grouped } from "../grouped.js";
import { nameAndId } from "../results.js";
import { Table } from "./page.js";
import { linkTo, type Report } from "./report.js";

/** For each exercise. The rest are listed, without their code. */
const MOST_SHOWN = 15;
const MOST_NAMED = 6;
const MOST_LINES = 400;
/** Lines around those in common. */
const CONTEXT = 2;

/** One side of a pair. A published answer has no `path` in the results' folder. */
interface Party {
  name: string;
  path?: string;
}

type PartiesOf = (pair: Likeness) => Party[];

export function SimilarSection({ report }: { report: Report }): JSX.Element {
  const students = new Map(report.results.students.map((student) => [student.id, student]));
  const partiesOf: PartiesOf = ({ exercise, students: ids, published }) => {
    const parties = ids.map((id): Party => {
      const student = students.get(id)!;
      const name = student.exercises[exercise].team?.name ?? nameAndId(student);
      return { name, path: report.out.answer(id, exercise) };
    });
    const origin = published ? `the published ${published}` : "the reference answer";
    return parties.length > 1 ? parties : [...parties, { name: origin }];
  };
  if (report.similar.length === 0) return <p>No two answers are suspiciously alike.</p>;
  return (
    <>
      <p>
        Each figure is how much of the shorter answer is in the longer. Types, names, comments,
        layout, and the code that the course gave out are not compared. A likeness is a reason to
        read, not a proof, and has changed no score.
      </p>
      {report.exercises.map(({ id, title }) => {
        const rings = ringsOf(report.similar.filter(({ exercise }) => exercise === id));
        return (
          <div key={id}>
            {rings.length > 0 && <h3>{title}</h3>}
            {rings.map((pairs, i) => (
              <details key={i} open={i === 0 && report.exercises.length === 1}>
                <Ring pairs={pairs} partiesOf={partiesOf} showsCode={i < MOST_SHOWN} />
              </details>
            ))}
          </div>
        );
      })}
    </>
  );
}

/** Many may have a published answer; students who share another are rarer news, and come first. */
function ringsOf(pairs: readonly Likeness[]): Likeness[][] {
  const rings = [...grouped(pairs, (pair) => pair.ring ?? pair).values()];
  const hasPublished = (ring: Likeness[]): boolean =>
    ring.some(({ students }) => students.length === 1);
  return [...rings.filter((ring) => !hasPublished(ring)), ...rings.filter(hasPublished)];
}

interface RingProps {
  /** The most alike first. */
  pairs: Likeness[];
  partiesOf: PartiesOf;
  showsCode: boolean;
}

function Ring({ pairs, partiesOf, showsCode }: RingProps): JSX.Element {
  const figures = [...new Set([percent(pairs.at(-1)!), percent(pairs[0])])].join(" to ");
  const rows = pairs.map((pair) => [percent(pair), ...partiesOf(pair).map(linked)]);
  return (
    <>
      <summary>{`${figures}: ${membersOf(pairs.flatMap(partiesOf))}`}</summary>
      {(pairs.length > 1 || !showsCode) && (
        <Table headings={["alike", "answer", "and"]} rows={rows} />
      )}
      {showsCode && pairs.length > 1 && <p>The first of these pairs:</p>}
      {showsCode && (
        <div class="sides">
          {pairs[0].sides().map(({ source, shared }, side) => (
            <div key={side}>
              {linked(partiesOf(pairs[0])[side])}
              <Code source={source} marked={shared} />
            </div>
          ))}
        </div>
      )}
    </>
  );
}

function membersOf(parties: readonly Party[]): string {
  const all = [...new Map(parties.map((party) => [party.path ?? party.name, party])).values()];
  const [names, origins] = [true, false].map((isStudent) =>
    all.filter(({ path }) => (path !== undefined) === isStudent).map(({ name }) => name),
  );
  const more = names.length > MOST_NAMED ? [counted(names.length - MOST_NAMED, "other")] : [];
  const list = new Intl.ListFormat("en-GB").format([
    ...names.slice(0, MOST_NAMED),
    ...more,
    ...origins,
  ]);
  return all.length > 2 ? `${list} (a ring of ${names.length})` : list;
}

function percent({ similarity }: Likeness): string {
  return `${Math.round(similarity * 100)}%`;
}

function linked({ name, path }: Party): JSX.Element | string {
  return path === undefined ? name : linkTo(path, name);
}

/** Only the lines in common and those near them, since a copy may lie far down a file. */
function Code({ source, marked }: { source: string; marked: Set<number> }): JSX.Element {
  const lines = source.trimEnd().split("\n");
  const isNear = (number: number): boolean =>
    range(number - CONTEXT, number + CONTEXT).some((each) => marked.has(each));
  const shown = range(1, lines.length).filter(isNear).slice(0, MOST_LINES);
  const gap = (count: number): JSX.Element | false =>
    count > 0 && <span class="quiet">{`… ${counted(count, "line")} not shown\n`}</span>;
  return (
    <pre>
      {shown.map((number, i) => {
        const text = `${lines[number - 1].slice(0, 300)}\n`;
        return [
          gap(number - 1 - (shown[i - 1] ?? 0)),
          marked.has(number) ? <mark key={i}>{text}</mark> : text,
        ];
      })}
      {gap(lines.length - (shown.at(-1) ?? 0))}
    </pre>
  );
}
