import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { root } from "./support/project.js";

const source = join(root, "src");
const files = globSync("*/**", { cwd: source }).map((path) => ({
  path,
  text: readFileSync(join(source, path), "utf8"),
}));

test("the source names no exercise", () => {
  const ids = new RegExp(`\\b(${readdirSync(join(root, "exercises")).join("|")})\\b`, "i");
  expect(files.filter(({ text }) => ids.test(text)).map(({ path }) => path)).toEqual([]);
});

test("importing the package loads neither vitest, vega, the pool nor the command", () => {
  const hook = `export const load = (url, context, next) =>
    /vitest|vega|commander|esbuild|comlink|dist.cli/.test(url) ? Promise.reject(url) : next(url, context)`;
  const code = `(await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log(typeof (await import("backtracking-course")).stepper)`;
  const options = { cwd: root, encoding: "utf8" } as const;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", code], options)).toBe(
    "function\n",
  );
});
