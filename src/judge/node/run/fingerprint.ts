// A fingerprint of all that can change an exercise's verdicts, so that a rerun knows what to keep.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { packageRoot } from "../../../course/package-root.js";
import { digest } from "../../../course/disk/digest.js";
import type { Exercise } from "../../../course/exercise.js";
import { importedFiles } from "../../../course/imported-files.js";
import { decodeText } from "../../../course/disk/read-text.js";

const HARNESS = ["dist/{search,puzzles,games,fast,reading,cells,course,judge}/**/*.{js,cjs}"];

/** The packages that translate an answer, or run beside it. */
const TOOLS = [
  "@exodus/bytes",
  "@petamoriken/float16",
  "acorn",
  "core-js",
  "dequal",
  "devalue",
  "esbuild",
  "eslint-scope",
  "estree-walker",
  "js-tokens",
  "magic-string",
  "node-inspect-extracted",
  "regexpu-core",
  "vitest",
];

export async function autograderFingerprint(exercise: Exercise): Promise<string> {
  const { courseRoot, id } = exercise;
  const own = globSync([`{exercises,solutions}/${id}/**`, "solutions/seed.txt"], {
    cwd: courseRoot,
    ignore: ["**/*.{md,ipynb}", `exercises/${id}/${id}.ts`],
  });
  // An autograder that does not compile will say so when it is run, and give no verdict to keep.
  const imported = await importedFiles(exercise).catch(() => []);
  return digest(
    contents(courseRoot, [...own, ...imported]),
    contents(packageRoot, globSync(HARNESS, { cwd: packageRoot })),
    TOOLS.map(versionOf),
  );
}

/** Not every package lets its package.json be imported. */
function versionOf(name: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(name)!;
  const file = folders.map((folder) => join(folder, name, "package.json")).find(existsSync)!;
  return JSON.parse(readFileSync(file, "utf8")).version;
}

function contents(root: string, paths: string[]): string[][] {
  return [...new Set(paths)]
    .toSorted()
    .map((path) => [path, decodeText(readFileSync(join(root, path)))]);
}
