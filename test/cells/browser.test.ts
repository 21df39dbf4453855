import { join } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { root } from "../support/project.js";

const entryPoints = globSync("**", { cwd: join(root, "src/cells"), absolute: true });
const options = {
  entryPoints,
  bundle: true,
  platform: "browser",
  format: "esm",
  splitting: true,
  outdir: "unwritten",
  write: false,
} as const;

test("every file bundles for a browser as it is", async () => {
  expect(await build(options)).toMatchObject({ errors: [], warnings: [] });
});

test("no file uses a global that only Node has", async () => {
  const names = ["process", "Buffer", "global", "setImmediate", "__dirname"];
  const define = Object.fromEntries(names.map((name) => [name, `NODE_ONLY_${name}`]));
  const { outputFiles } = await build({ ...options, packages: "external", define });
  const code = outputFiles.map(({ text }) => text).join("\n");
  expect(code).toContain("The cell was not run.");
  expect(code.match(/.*NODE_ONLY.*/g)).toBeNull();
});
