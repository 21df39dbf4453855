// Where each thing lies in the folder that `--out` names.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import filenamify from "filenamify";
import { digest } from "../../course/disk/digest.js";
import { writeWhole } from "../../course/disk/write-file.js";
import { grouped } from "../grouped.js";

export class OutFolder {
  private readonly stems: Map<string, string>;

  constructor(
    readonly path: string,
    students: readonly { id: string }[],
  ) {
    this.stems = fileStems(students.map(({ id }) => id));
  }

  /** Relative to the folder, as is the next. */
  feedbackPage(student: string): string {
    return `feedback/${this.stems.get(student)}.html`;
  }

  answer(student: string, exercise: string): string {
    return `answers/${this.stems.get(student)}/${exercise}.ts`;
  }

  readAnswer(student: string, exercise: string): string | undefined {
    const path = join(this.path, this.answer(student, exercise));
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  }

  /** The file appears whole or not at all. One that is already right is left alone. */
  write(name: string, content: string | Buffer): void {
    const path = join(this.path, name);
    if (holds(path, Buffer.from(content))) return;
    // The thousands of files for single students can be made again after a power cut.
    writeWhole(path, content, { flush: !/^(answers|feedback)\//.test(name) });
  }
}

function holds(path: string, bytes: Buffer): boolean {
  try {
    return existsSync(path) && readFileSync(path).equals(bytes);
  } catch {
    // Writing it will say what is wrong.
    return false;
  }
}

/** Names that every system accepts, and that stay apart where letter case counts for nothing. */
function fileStems(ids: readonly string[]): Map<string, string> {
  const alike = grouped(ids, (id) => id.toLowerCase());
  const stemOf = (id: string): string => {
    const safe = filenamify(id, { replacement: "_", maxLength: 60 });
    const isPlain = safe === id && alike.get(id.toLowerCase())!.length === 1;
    return isPlain ? id : `${safe}-${digest(id).slice(0, 8)}`;
  };
  return new Map(ids.map((id) => [id, stemOf(id)]));
}
