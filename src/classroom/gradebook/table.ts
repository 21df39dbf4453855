// What a gradebook is, whichever system exported it, and the means to find that in a sheet.
import { grouped } from "../grouped.js";
import type { HandIn, Person, System } from "../results.js";
import { folded } from "../roster/directory.js";
import type { Sheet } from "../formats/sheet.js";

export interface GradeColumn {
  index: number;
  heading: string;
  /** The assignment's name. */
  title: string;
  /** The points possible, as the sheet writes them. */
  max?: string;
  /** The words that the column takes in place of points, lowest first. */
  scale?: string[];
  /** It is the sheet's only place for these grades, whatever its name. */
  isSole?: boolean;
}

export interface Row extends Person {
  /** Canvas repeats a student who is in two sections. */
  lines: number[];
  /** The rest is what a Moodle worksheet adds. */
  team?: string;
  status?: string;
  submitted?: string;
  facts?: Pick<HandIn, "isLate" | "isDraft" | "due">;
}

export interface Shape {
  kind: System | "moodle grades";
  rows: Row[];
  columns: GradeColumn[];
  /** The column for a comment, if the sheet has one. */
  comments?: number;
}

/** The headings of what are the same ids in every system. */
const KINDS: Record<string, string> = {
  "sis user id": "id number",
  "student id": "id number",
  "sis login id": "username",
};
const NO_KEYS = ["section", "department", "institution", "group", "city/town", "country"];

/** A sheet, with one of its rows taken for the headings. */
export class Table {
  readonly headings: string[];
  /** The rows under the headings that are not empty. */
  readonly lines: number[];

  constructor(
    readonly sheet: Sheet,
    top: number,
  ) {
    this.headings = sheet.rows[top].map((heading) => heading.normalize("NFKC").trim());
    this.lines = sheet.rows.flatMap((row, i) => (i > top && row.join("").trim() ? [i] : []));
  }

  find(english: string): number | undefined {
    const index = this.headings.findIndex((each) => each.toLowerCase() === english.toLowerCase());
    return index < 0 ? undefined : index;
  }

  /** The columns from `start` up to, but without, `end`. */
  between(start: number, end = this.headings.length): number[] {
    return [...this.headings.keys()].slice(start, end);
  }

  matching(form: RegExp): GradeColumn[] {
    return this.headings.flatMap((heading, index) => {
      const [, title, max] = (heading.length < 1000 && form.exec(heading)) || [];
      return title === undefined ? [] : [{ index, heading, title, max }];
    });
  }

  hasEmails(lines: readonly number[], column: number): boolean {
    const cells = lines.map((line) => this.sheet.cell(line, column)).filter(Boolean);
    return cells.length > 0 && cells.every((cell) => /^\S+@\S+$/.test(cell));
  }

  /** A row for each id. Of the columns `others`, those that tell students apart give more keys. */
  rows(
    lines: readonly number[],
    others: readonly number[],
    personAt: (line: number) => Omit<Row, "lines">,
  ): Row[] {
    const byId = new Map<string, Row>();
    for (const line of lines) {
      const person = personAt(line);
      if (!byId.has(person.id)) byId.set(person.id, { keys: {}, ...person, lines: [] });
      byId.get(person.id)!.lines.push(line);
    }
    const rows = [...byId.values()];
    for (const column of others) {
      const heading = this.headings[column].toLowerCase();
      if (NO_KEYS.includes(heading)) continue;
      const kind = KINDS[heading] ?? (this.hasEmails(lines, column) ? "email" : heading);
      const cellOf = (row: Row): string => this.sheet.cell(row.lines[0], column);
      const filled = rows.filter((row) => /^\S+$/.test(cellOf(row)) && cellOf(row) !== "-");
      const holders = grouped(filled, (row) => folded(cellOf(row)));
      if (2 * holders.size <= filled.length) continue;
      for (const [row, other] of holders.values()) {
        if (!other) row.keys = { ...row.keys, [kind]: cellOf(row) };
      }
    }
    return rows;
  }
}
