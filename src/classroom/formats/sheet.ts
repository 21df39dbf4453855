// A CSV or tab-separated file whose cells can be changed with every other byte left as it was.
import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import Papa from "papaparse";
import { UserError } from "../../course/user-error.js";

export interface CellChange {
  row: number;
  column: number;
  text: string;
}

const MAX_MEGABYTES = 50;

export class Sheet {
  /** Every line, empty ones too, so that an index plus 1 is the row's number in a spreadsheet. */
  readonly rows: string[][] = [];
  private readonly rowTexts: string[] = [];
  private readonly encoding: string;
  private readonly byteOrderMark: string;
  private readonly delimiter: string;

  constructor(
    readonly path: string,
    bytes: Uint8Array = sheetBytes(path),
  ) {
    const marked = getBOMEncoding(bytes);
    this.encoding = marked ?? "utf-8";
    this.byteOrderMark = marked ? "\uFEFF" : "";
    const text = this.decode(bytes);
    // Line ends may be mixed, as when one editor adds rows to another's file.
    const even = text.replaceAll(/\r(?!\n)/g, "\n");
    this.delimiter = likeliestDelimiter(even);
    let start = 0;
    Papa.parse<string[]>(even, {
      delimiter: this.delimiter,
      newline: "\n",
      step: ({ data, errors, meta }) => {
        if (errors.length > 0)
          throw this.error(this.rows.length, "A quotation mark is not closed.");
        this.rows.push([...data.slice(0, -1), data.at(-1)!.replace(/\r$/, "")]);
        this.rowTexts.push(text.slice(start, meta.cursor));
        start = meta.cursor;
      },
    });
  }

  /** Without the spaces around it. */
  cell(row: number, column: number): string {
    return this.rows[row]?.[column]?.trim() ?? "";
  }

  error(row: number, problem: string): UserError {
    return new UserError(`${this.path}, row ${row + 1}: ${problem}`);
  }

  changed(changes: readonly CellChange[]): Buffer {
    const rows = new Map<number, string[]>();
    for (const { row, column, text } of changes) {
      const cells = rows.get(row) ?? rows.set(row, this.cellTexts(row)).get(row)!;
      const quotes = (cells[column] ?? "").startsWith('"');
      cells[column] = Papa.unparse([[text]], { delimiter: this.delimiter, quotes });
    }
    const texts = this.rowTexts.map((text, row) => {
      const ending = /\r?\n?$/.exec(text.slice(-2))![0];
      return rows.has(row) ? rows.get(row)!.join(this.delimiter) + ending : text;
    });
    const text = this.byteOrderMark + texts.join("");
    if (this.encoding === "utf-8") return Buffer.from(text);
    const bytes = Buffer.from(text, "utf16le");
    return this.encoding === "utf-16be" ? bytes.swap16() : bytes;
  }

  /** Each cell of a row as it is written, quotation marks and all. */
  private cellTexts(row: number): string[] {
    const text = this.rowTexts[row];
    let start = 0;
    return this.rows[row].map((value) => {
      const quoted = `"${value.replaceAll('"', '""')}"`;
      const written = text.slice(start, start + (text[start] === '"' ? quoted : value).length);
      // Spaces may follow a closing quotation mark.
      const next = text.indexOf(this.delimiter, start + written.length);
      const cell = next < 0 ? written : text.slice(start, next);
      start = next + this.delimiter.length;
      return cell;
    });
  }

  private decode(bytes: Uint8Array): string {
    try {
      const text = new TextDecoder(this.encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text;
    } catch {
      // Which of the older encodings it is cannot be told, and a guess would spoil the names.
    }
    throw new UserError(
      `${this.path} is not text in UTF-8 or UTF-16. Use the file as it was exported, or save it ` +
        'as "CSV UTF-8".',
    );
  }
}

/**
 * Papa's own guess goes by the first lines' average, which a title or an empty row upsets. This one
 * goes by the rows of equal width, so that one cell full of code does not upset it either.
 */
function likeliestDelimiter(text: string): string {
  const fit = (delimiter: string): number => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: 20 });
    const splits = data.map((row) => row.length - 1);
    const repeated = splits.filter((count, i) => splits.indexOf(count) < i);
    return repeated.reduce((sum, count) => sum + count, 0) + Math.max(0, ...splits) / text.length;
  };
  return [",", ";", "\t"].reduce((best, other) => (fit(other) > fit(best) ? other : best));
}

function sheetBytes(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`${path} is not a file.`);
  if (stats.size > MAX_MEGABYTES * 1e6) {
    throw new UserError(`${path} is over ${MAX_MEGABYTES} MB, the limit for a sheet.`);
  }
  return readFileSync(path);
}

/** With a decimal point or a decimal comma. Undefined for anything else. */
export function numberIn(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace("−", "-").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
