// A homework's code as the course issued it. A starter is edited in place, and an answer may be
// pasted into a statement's cell, so what lies in a working copy is never taken on trust.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { globSync } from "tinyglobby";
import { packageRoot } from "../../package-root.js";
import { joined } from "../ipynb.js";
import { readCells } from "./read-cells.js";

/** In a clone, the package's own files are the ones that get edited. This lists their digests. */
export const RECORD: string = join(packageRoot, "issued.json");

/** Of a text, whichever line ends Git gave it. */
export function digest(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex");
}

/** The package's own copy: the starter and its helpers by name, and the statement's code cells. */
export function packagedCode(id: string): { files: [string, string][]; cells: string[] } {
  const folder = join(packageRoot, "exercises", id);
  const names = globSync("*.ts", { cwd: folder, ignore: "*.test.ts" }).toSorted();
  const statement = join(folder, `${id}.ipynb`);
  const cells = existsSync(statement) ? readCells(statement) : [];
  return {
    files: names.map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    cells: cells.filter((cell) => cell.cell_type === "code").map((cell) => joined(cell.source)),
  };
}

/** Only the code that is known to be untouched. */
export function issuedCode(id: string): {
  files: Map<string, string>;
  hasCell(source: string): boolean;
} {
  const { files, cells } = packagedCode(id);
  const isInstalled = packageRoot.split(sep).includes("node_modules");
  const known = new Set<string>(
    isInstalled
      ? [...files.map(([, text]) => text), ...cells].map(digest)
      : JSON.parse(readFileSync(RECORD, "utf8"))[id],
  );
  return {
    files: new Map(files.filter(([, text]) => known.has(digest(text)))),
    hasCell: (source) => source.trim() === "" || known.has(digest(source)),
  };
}
