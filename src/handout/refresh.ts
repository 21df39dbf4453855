// Brings a folder up to date without writing over anybody's work. The folder keeps a record of
// what it was given, and only a file that is still so is ever replaced or removed.
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { digest } from "../digest.js";
import { COPY_RECORD } from "../grading/exercise.js";
import { joined, parseNotebook } from "../ipynb.js";
import { readJson } from "../read-json.js";
import { jsonFile, writeFile, type Files } from "./files.js";
import type { Release } from "./material.js";

export interface CopyRecord {
  version: 1;
  release: Release;
  /** A digest of each file as it was given. */
  files: Record<string, string>;
}

export interface Changes {
  added: string[];
  updated: string[];
  removed: string[];
  /** For each edited file that has a newer version, where that version was put. */
  kept: Map<string, string>;
}

const insidePath = v.pipe(v.string(), v.regex(/^(?!\/)(?!(.*\/)?\.\.\/)[^\\:]+$/));
const recordSchema = v.object({
  version: v.literal(1, "It was written by a later version of the course."),
  release: v.object({ through: v.optional(v.number()), named: v.optional(v.array(v.string())) }),
  files: v.record(insidePath, v.string()),
});

export function readCopyRecord(folder: string): CopyRecord {
  return (
    readJson(join(folder, COPY_RECORD), recordSchema) ?? { version: 1, release: {}, files: {} }
  );
}

/** Of the files that are no longer given, `mayRemove` says which may go. */
export function refresh(
  folder: string,
  files: Files,
  release: Release,
  mayRemove: (name: string) => boolean,
): Changes {
  const given = readCopyRecord(folder).files;
  const record: CopyRecord = { version: 1, release, files: {} };
  const changes: Changes = { added: [], updated: [], removed: [], kept: new Map() };
  const present = (name: string): string | undefined =>
    existsSync(join(folder, name)) ? essence(name, readFileSync(join(folder, name))) : undefined;

  for (const [name, bytes] of files) {
    const [now, fresh] = [present(name), essence(name, bytes)];
    record.files[name] = fresh;
    if (now === fresh || (now !== undefined && given[name] === fresh)) continue;
    if (now === undefined || now === given[name]) {
      writeFile(join(folder, name), bytes);
      changes[now === undefined ? "added" : "updated"].push(name);
    } else {
      // A folder for each version, so that no update can land on an earlier one.
      const beside = `updates/${fresh.slice(0, 6)}/${name}`;
      if (present(beside) === undefined) writeFile(join(folder, beside), bytes);
      changes.kept.set(name, beside);
    }
  }
  for (const name of Object.keys(given)) {
    if (files.has(name) || !mayRemove(name) || present(name) !== given[name]) continue;
    rmSync(join(folder, name));
    // A folder with nothing left in it would look like a homework.
    if (readdirSync(dirname(join(folder, name))).length === 0)
      rmdirSync(dirname(join(folder, name)));
    changes.removed.push(name);
  }
  writeFile(join(folder, COPY_RECORD), jsonFile(record));
  return changes;
}

/** Running a notebook is not editing it, and nor is the line end that Git or an editor chose. */
function essence(name: string, bytes: Buffer): string {
  const text = bytes.toString("latin1").replaceAll("\r\n", "\n");
  if (!name.endsWith(".ipynb")) return digest(text);
  try {
    const { cells } = parseNotebook(String(bytes), name);
    return digest(cells.map(({ source }) => joined(source)).filter((source) => source.trim()));
  } catch {
    return digest(text);
  }
}
