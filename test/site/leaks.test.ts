// The site holds no solution and no key, and the search that says so would find one.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { exerciseIds } from "../../dist/course/exercise.js";
import { dataAsset } from "../../dist/site/data-asset.js";
import { exportSite } from "../../dist/site/export-site.js";
import { highlighted } from "../../dist/site/highlight.js";
import { leaksIn } from "../support/leaks.js";
import { folderWith, root, workingCopy, writeFiles } from "../support/project.js";

const ids = exerciseIds(root);
const solution = (id: string) => join(root, "solutions", id, `${id}.ts`);
const source = (id: string) => readFileSync(solution(id), "utf8");

function bundled(path: string, minify: boolean) {
  const options = { bundle: true, packages: "external", format: "cjs", write: false } as const;
  return buildSync({ entryPoints: [path], minify, ...options }).outputFiles[0].text;
}

test("no page and no bundle has a secret, even where the instructor has solved each homework", async () => {
  const [course, site] = [workingCopy(), folderWith()];
  for (const id of ids) writeFiles(course, { [`exercises/${id}/${id}.ts`]: source(id) });
  const helpers = globSync("exercises/*/*.ts", { cwd: course });
  for (const path of helpers) {
    writeFiles(course, { [path]: readFileSync(join(course, path), "utf8") + source("nim") });
  }
  await exportSite(course, site);
  expect(globSync("assets/*.js", { cwd: site }).length).toBeGreaterThan(20);
  expect(leaksIn(site)).toEqual([]);
});

test.each<[string, (id: string) => unknown]>([
  ["as a string", source],
  ["in JSON, in a string", (id) => ({ files: { answer: source(id) } })],
  ["as highlighted HTML", (id) => highlighted(source(id), "ts")],
  ["compiled", (id) => ({ code: bundled(solution(id), false) })],
  ["minified", (id) => bundled(solution(id), true)],
  ["minified, in JSON", (id) => ({ code: bundled(solution(id), true) })],
  ["in base64", (id) => Buffer.from(source(id)).toString("base64")],
  ["minified and gzipped", (id) => gzipSync(bundled(solution(id), true)).toString("base64")],
])("each solution would be found %s", (_, encode) => {
  const files = Object.fromEntries(ids.map((id) => dataAsset(id, encode(id))));
  expect(leaksIn(folderWith(files)).toSorted()).toEqual(Object.keys(files).toSorted());
});

test("so would the hidden tests and their seed", () => {
  const hidden = globSync("solutions/*/*.test.ts", { cwd: root, absolute: true });
  const secrets = [
    ...hidden.map((path) => readFileSync(path, "utf8")),
    readFileSync(join(root, "solutions/seed.txt"), "utf8"),
  ];
  const files = Object.fromEntries(secrets.map((text, i) => dataAsset(String(i), { text })));
  expect(leaksIn(folderWith(files))).toHaveLength(ids.length + 1);
});

test("a solver that was issued inside a public test would be found in the exercise's bundle", async () => {
  const [course, site] = [workingCopy(["exercises/nim", "solutions/nim"]), folderWith()];
  const record = join(course, "exercises/nim/.issued.json");
  const issued = JSON.parse(readFileSync(record, "utf8"));
  issued.files["nim.test.ts"].content +=
    `\n{ ${source("nim").replaceAll("export ", "")} console.log(analyse); }`;
  writeFileSync(record, JSON.stringify(issued));
  await exportSite(course, site);
  const bundle = readFileSync(join(site, "assets/exercise-nim.js"));
  expect(leaksIn(folderWith({ "assets/exercise-nim.js": bundle }))).toHaveLength(1);
});
