// Moodle's grading worksheet. Its columns always come in one order, so it is read in any language:
//
//   identifier, name?, ids…, status, (opens, due, cut-off)?, group?, marker?, grade,
//   maximum or scale, …, time of handing in, online text?, time of grading, comments?
import { latest, readTime } from "../term/time.js";
import { numberIn } from "./sheet.js";
import type { Row, Shape, Table } from "./table.js";

const PARTICIPANT = /^\p{L}\D*(\d+)$/u;
const ENGLISH_KEYS = ["Email address", "ID number", "Username"];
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
  const at = columnsAround(table, cells, { id, grade: index }, names);
  const cell = (line: number, column?: number): string => sheet.cell(line, column ?? -1);
  const rows = table.rows(lines, at.keys, (line) => {
    const number = PARTICIPANT.exec(cell(line, id))![1];
    return {
      id: number,
      name: cell(line, at.name),
      keys: { moodle: number },
      aliases: [cell(line, id)],
      team: cell(line, at.team) || undefined,
      status: cell(line, at.status),
      submitted: readTime(cell(line, at.submitted)),
      facts: factsIn(cell(line, at.status), readTime(cell(line, at.due), "deadline")),
    };
  });
  const heading = headings[index];
  const takes = isScale ? { scale: range.split(BREAK) } : { max: range };
  const column = { index, heading, title: heading, isSole: true, ...takes };
  return { kind: "moodle", rows, columns: [column], comments: at.comments };
}

type Places = Partial<
  Record<"name" | "status" | "due" | "team" | "submitted" | "comments", number>
>;

function columnsAround(
  table: Table,
  cells: (column: number) => string[],
  { id, grade }: { id: number; grade: number },
  names: readonly string[],
): Places & { keys: number[] } {
  const isEnglish = table.find("Grade") !== undefined;
  const place = (english: string, byLayout: () => number | undefined): number | undefined =>
    isEnglish ? table.find(english) : byLayout();
  const hasTimes = (column: number, none: string): boolean =>
    cells(column).every((cell) => cell === none || readTime(cell) !== undefined);
  const texts = table
    .between(id + 1, grade)
    .filter(
      (column) => cells(column).every((cell) => /\p{L}/u.test(cell)) && !hasTimes(column, ""),
    );
  const downloaded = new Set(names.map(asInFileName));
  // With blind marking there are no names, and the status comes second.
  const team = place("Group", () =>
    texts.slice(1).findLast((column) => cells(column).some((c) => downloaded.has(asInFileName(c)))),
  );
  const status = place("Status", () => texts.findLast((column) => column < (team ?? grade)));
  const name = place("Full name", () => (status === id + 1 ? undefined : id + 1));
  const times = isEnglish ? [] : table.between(grade + 2).filter((column) => hasTimes(column, "-"));
  const dates = table.between((status ?? grade) + 1, grade).slice(0, 3);
  return {
    name,
    status,
    team,
    keys: isEnglish
      ? ENGLISH_KEYS.flatMap((heading) => table.find(heading) ?? [])
      : table.between((name ?? id) + 1, status ?? grade),
    due: place("Due date", () =>
      dates.every((each) => hasTimes(each, "")) ? dates[1] : undefined,
    ),
    submitted: place("Last modified (submission)", () => (times.length > 1 ? times[0] : undefined)),
    comments: place("Feedback comments", () => times.at(-1) && table.between(times.at(-1)! + 1)[0]),
  };
}

/** Such as "Submitted for grading - 1 day late - Extension granted until: …". */
function factsIn(status: string, due: string | undefined): Row["facts"] {
  const [state, ...more] = status.normalize("NFKC").split(/ - |\s{3,}|\n/);
  const extensions = more.map((part) => readTime(part.replace(/^[^:\d]*:/, ""), "deadline"));
  return {
    // "Draft (not submitted)" is the one state with brackets, in Moodle's translations too.
    isDraft: state.includes("(") || undefined,
    isLate: more.some((part) => part.endsWith(" late")) || undefined,
    due: latest(due, ...extensions),
  };
}
