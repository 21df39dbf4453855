// Where each system's exported sheet keeps its students and its grades. Headings may be in any
// language, so the English ones are tried first, and then the layout.
import { UserError } from "../../course/user-error.js";
import { numberIn, type Sheet } from "../formats/sheet.js";
import { Table, type Shape } from "./table.js";
import { worksheet } from "./worksheet.js";

const CANVAS_COLUMN = /^(.*) \(\d+\)$/s;
const BLACKBOARD_COLUMN = /^(.*?)\s*(?:\[[^[\]\d]*([\d.,]+)?[^[\]]*\])?\s*\|\d+$/s;
/** Such as "Assignment: Title (Real)". */
const MOODLE_COLUMN = /^(?:[^:]+: ?)?(.+?) ?\([^\d()]+\)$/s;
/** A title may stand above the headings. */
const LOWEST_HEADING_ROW = 10;

/** `names` are those in the download, by which a column of teams is known in any language. */
export function shapeOf(sheet: Sheet, names: readonly string[]): Shape {
  for (let top = 0; top < Math.min(sheet.rows.length, LOWEST_HEADING_ROW); top++) {
    const table = new Table(sheet, top);
    if (table.headings.filter(Boolean).length < 2) continue;
    const shape =
      blackboard(table) ?? canvas(table) ?? worksheet(table, names) ?? moodleGrades(table);
    if (!shape) continue;
    // A lone column that holds grades already may be some other assignment's.
    const [first, ...others] = shape.columns;
    const hasGrades = shape.rows.some(
      ({ lines }) => numberIn(sheet.cell(lines[0], first.index)) !== undefined,
    );
    if (others.length === 0 && !hasGrades) first.isSole = true;
    return shape;
  }
  throw new UserError(
    `${sheet.path} is not a sheet with a grade column to fill. Export the gradebook from Canvas ` +
      "or Blackboard once the assignment exists, or the assignment's grading worksheet from Moodle.",
  );
}

function blackboard(table: Table): Shape | undefined {
  const columns = table.matching(BLACKBOARD_COLUMN);
  if (columns.length === 0) return undefined;
  const id = table.find("Username") ?? 2;
  const names = [table.find("First Name") ?? 1, table.find("Last Name") ?? 0].filter(
    (column) => column !== id && column < columns[0].index,
  );
  const others = table.between(0, columns[0].index).filter((column) => column === id + 1);
  const rows = table.rows(table.lines, others, (line) => {
    const username = table.sheet.cell(line, id);
    const name = names.map((column) => table.sheet.cell(line, column)).join(" ");
    return { id: username, name: name.trim(), keys: { blackboard: username } };
  });
  return { kind: "blackboard", rows: rows.filter((row) => row.id !== ""), columns };
}

function canvas(table: Table): Shape | undefined {
  const { sheet } = table;
  const columns = table.matching(CANVAS_COLUMN);
  if (columns.length === 0) return undefined;
  const id = table.find("ID") ?? 1;
  // The rows of points possible and of posting policy have no id.
  const notes = table.lines.filter((line) => sheet.cell(line, id) === "");
  const maxOf = (column: number): string | undefined =>
    notes.map((line) => sheet.cell(line, column)).find((text) => /^\d[\d.,]*$/.test(text));
  const student = table.find("Student");
  const lines = table.lines.filter((line) => sheet.cell(line, id) !== "");
  const rows = table.rows(lines, table.between(id + 1, columns[0].index), (line) => ({
    id: sheet.cell(line, id),
    name:
      student === undefined ? sheet.rows[line].slice(0, id).join(", ") : sheet.cell(line, student),
    keys: { canvas: sheet.cell(line, id) },
  }));
  return {
    kind: "canvas",
    rows,
    columns: columns.map((column) => ({ ...column, max: maxOf(column.index) })),
  };
}

/** The whole course's grades. Each may be there as points, as a percentage and as a letter. */
function moodleGrades(table: Table): Shape | undefined {
  const { sheet, lines } = table;
  const all = table.matching(MOODLE_COLUMN);
  if (all.length === 0 || !/:|\(Real\)$/.test(all[0].heading)) return undefined;
  const others = table.between(2, all[0].index);
  const email = others.find((column) => table.hasEmails(lines, column));
  if (email === undefined) return undefined;
  const display = all[0].heading.slice(all[0].heading.lastIndexOf("("));
  if (/Percentage|Letter/.test(display)) return undefined;
  const listed = lines.filter((line) => sheet.cell(line, email) !== "");
  const rows = table.rows(listed, others, (line) => ({
    id: sheet.cell(line, email),
    name: `${sheet.cell(line, 0)} ${sheet.cell(line, 1)}`,
  }));
  const columns = all.filter(({ heading }) => heading.endsWith(display));
  return { kind: "moodle grades", rows, columns };
}
