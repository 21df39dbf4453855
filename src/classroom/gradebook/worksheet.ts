// Moodle's grading worksheet. Its columns always come in one order, so it is read in any language:
//
//   identifier, name?, ids…, status, (opens, due, cut-off)?, group?, marker?, grade,
//   maximum or scale, …, time of handing in, online text?, time of grading, comments?
import { latest, readTime } from "../formats/time.js";
import { numberIn } from "../formats/sheet.js";
import type { Row, Shape, Table } from "./table.js";

const PARTICIPANT = /^\p{L}\D*(\d+)$/u;
/** What is left of a line break. */
const BREAK = /\s{3,}|\n/;

/** A team's name as a download spells it. */
export function asInFileName(name: string): string {
  const cleaned = name.normalize("NFKC").replaceAll(/[&<>"`|':\\/]/g, "");
  return cleaned.replaceAll(/[\s_]+/g, " ").trim();
}

export function worksheet(table: Table, names: readonly string[]): Shape | undefined {
  const { sheet, headings } = table;
  const id = table.find("Identifier") ?? 0;
  const lines = table.lines.filter((line) => PARTICIPANT.test(sheet.cell(line, id)));
  if (lines.length === 0 || lines[0] !== table.lines[0] || PARTICIPANT.test(headings[id])) {
    return undefined;
  }
  const cells = (column: number): string[] => lines.map((line) => sheet.cell(line, column));
  // The grade is followed by its maximum or its scale, which is the same in every row.
  const constant = table.between(0).findLast((column) => {
    const [first, ...rest] = cells(column);
    return (numberIn(first) || BREAK.test(first)) && rest.every((cell) => cell === first);
  });
  const index = table.find("Grade") ?? (constant ?? 0) - 1;
  if (index <= 0) return undefined;
  const range = sheet.cell(lines[0], table.find("Maximum Grade") ?? index + 1);
  const isScale = table.find("Scale") !== undefined || BREAK.test(range);
  const at =
    table.find("Grade") === index ? byHeading(table) : byLayout(table, lines, index, names);
  const cell = (line: number, column?: number): string => sheet.cell(line, column ?? -1);
  const rows = table.rows(lines, at.keys, (line) => {
    const number = PARTICIPANT.exec(cell(line, id))![1];
    const statuses = at.status.map((column) => cell(line, column));
    return {
      id: number,
      name: cell(line, at.name),
      keys: { moodle: number },
      aliases: [cell(line, id)],
      team: cell(line, at.team) || undefined,
      status: statuses.join("; "),
      submitted: readTime(cell(line, at.submitted)),
      facts: factsIn(statuses, readTime(cell(line, at.due), "deadline")),
    };
  });
  const heading = headings[index];
  const takes = isScale ? { scale: range.split(BREAK) } : { max: range };
  const column = { index, heading, title: heading, isSole: true, ...takes };
  return { kind: "moodle", rows, columns: [column], comments: at.comments };
}

type Places = Partial<Record<"name" | "due" | "team" | "submitted" | "comments", number>> & {
  keys: number[];
  /** The columns of which one is the status. */
  status: number[];
};

function byHeading(table: Table): Places {
  const all = (...headings: string[]): number[] =>
    headings.flatMap((each) => table.find(each) ?? []);
  return {
    name: table.find("Full name"),
    keys: all("Email address", "ID number", "Username"),
    status: all("Status"),
    due: table.find("Due date"),
    team: table.find("Group"),
    submitted: table.find("Last modified (submission)"),
    comments: table.find("Feedback comments"),
  };
}

function byLayout(table: Table, lines: number[], grade: number, names: readonly string[]): Places {
  const cells = (column: number): string[] => lines.map((line) => table.sheet.cell(line, column));
  const all = (column: number, form: RegExp): boolean =>
    cells(column).every((cell) => form.test(cell));
  const hasTimes = (column: number, none: string): boolean =>
    cells(column).every((cell) => cell === none || readTime(cell) !== undefined);
  const before = table.between(1, grade);
  const keys = before.filter(
    (column) => table.hasEmails(lines, column) || all(column, /^((?=.*\d)[\w.-]+)?$/),
  );
  const texts = before.filter((column) => !keys.includes(column) && !hasTimes(column, ""));
  // With blind marking there are no names, and the status comes second.
  const hasNames = texts.length > 1 && 2 * new Set(cells(1)).size > lines.length;
  const downloaded = new Set(names.map(asInFileName));
  const team = texts
    .slice(1)
    .findLast((column) => cells(column).some((cell) => downloaded.has(asInFileName(cell))));
  const dates = texts
    .map((column) => table.between(column + 1, grade).slice(0, 3))
    .findLast((three) => three.length === 3 && three.every((column) => hasTimes(column, "")));
  const times = table.between(grade + 2).filter((column) => hasTimes(column, "-"));
  return {
    name: hasNames ? 1 : undefined,
    keys,
    // Nothing sure tells it from a department or a marker, and those say nothing of drafts or dates.
    status: texts.filter((column) => column !== team && !(hasNames && column === 1)),
    due: dates?.[1],
    team,
    submitted: times.length > 1 ? times[0] : undefined,
    comments: times.length > 0 ? table.between(times.at(-1)! + 1)[0] : undefined,
  };
}

/** A status is such as "Submitted for grading - 1 day late - Extension granted until: …". */
function factsIn(statuses: string[], due: string | undefined): Row["facts"] {
  const parts = statuses.map((status) => status.normalize("NFKC").split(/ - |\s{3,}|\n/));
  const more = parts.flatMap((each) => each.slice(1));
  const extensions = more.map((part) => readTime(part.replace(/^[^:\d]*:/, ""), "deadline"));
  return {
    // "Draft (not submitted)" is the one state with brackets, in Moodle's translations too.
    isDraft: parts.some(([state]) => state.includes("(")) || undefined,
    isLate: more.some((part) => part.endsWith(" late")) || undefined,
    due: latest(due, ...extensions),
  };
}
