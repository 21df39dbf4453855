// The files that students need besides a starter and its statement: whatever those, or the public
// tests, name. A stray copy of somebody's answer is named by none of them.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { unescape } from "node:querystring";
import { globSync } from "tinyglobby";
import { joined, type Cell } from "./ipynb.js";
import { answerFile, exerciseIds, type Exercise } from "./exercise.js";
import { decodeText } from "./disk/read-text.js";
import { codeTokens } from "./code/tokens.js";

const CODE = /\.[cm]?[jt]sx?$/;
const ENDINGS = [".ts", ".tsx", ".mts", ".js", ".mjs", ".json", "/index.ts", "/index.js"];

/** By their paths from the exercise's folder. Code may also name a file elsewhere in exercises/. */
export function supportFiles(
  exercise: Exercise,
  starter: string,
  cells: readonly Cell[],
): Map<string, Buffer> {
  const { id } = exercise;
  const folder = dirname(answerFile(exercise));
  const present = candidates(exercise);
  const files = new Map<string, Buffer>();
  function take(target: string, from = "."): void {
    const path = posix.join(id, from, target);
    const spellings = [path.replace(/\.([cm]?)js$/, ".$1ts"), path];
    const found = [...spellings, ...ENDINGS.map((ending) => path + ending)].find((each) =>
      present.has(each),
    );
    const name = found && posix.relative(`/${id}`, `/${found}`);
    if (!name || files.has(name)) return;
    files.set(name, readFileSync(join(folder, name)));
    if (CODE.test(name)) follow(decodeText(files.get(name)!), posix.dirname(name));
  }
  function follow(code: string, from?: string): void {
    for (const path of pathsIn(code)) take(path, from);
  }

  for (const name of ["exercise.json", `${id}.test.ts`]) take(name);
  follow(starter);
  for (const { cell_type, source } of cells) {
    if (cell_type === "code") follow(joined(source));
    else for (const name of namesInProse(joined(source))) take(name);
  }
  return new Map([...files].toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** The strings of the code that could be paths, whether they are imported or read. */
function pathsIn(code: string): string[] {
  return Array.from(codeTokens(code))
    .filter(({ type }) => type === "StringLiteral" || type === "NoSubstitutionTemplate")
    .map(({ value }) => value.slice(1, -1).replace(/\?\w+$|\/$/, ""))
    .filter((text) => /^\.\.?\/|\.\w+$/.test(text));
}

function namesInProse(text: string): string[] {
  const words = text.match(/[\p{L}\d_/.%-]+\.\w+/gu) ?? [];
  return words.map((word) => unescape(word)).filter((word) => !word.includes(".."));
}

/** All under exercises/ but starters, notebooks, and links that lead out of it. */
function candidates({ courseRoot }: Exercise): Set<string> {
  const cwd = realpathSync.native(join(courseRoot, "exercises"));
  const starters = new Set(
    exerciseIds(courseRoot).flatMap((id) => [`${id}/${id}.ts`, `${id}/${id}.js`]),
  );
  const isInside = (path: string): boolean =>
    existsSync(path) && relative(cwd, realpathSync.native(path)).split(sep)[0] !== "..";
  const paths = globSync("**", { cwd, ignore: ["**/*.ipynb", "**/node_modules/**"] });
  return new Set(paths.filter((path) => !starters.has(path) && isInside(join(cwd, path))));
}
