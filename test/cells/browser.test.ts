import { join } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { root } from "../support/project.js";

const files = globSync("**", { cwd: join(root, "src/cells"), absolute: true });

test("every file bundles for a browser as it is, and none uses a global of Node's", async () => {
  const NODE_ONLY = ["process", "Buffer", "global", "setImmediate", "__dirname"];
  const { outputFiles, warnings } = await build({
    entryPoints: files,
    bundle: true,
    platform: "browser",
    format: "esm",
    splitting: true,
    // It asks whether it is in Node, and so names these globals. Its package.json serves browsers.
    external: ["@tslab/typescript-for-tslab"],
    define: Object.fromEntries(NODE_ONLY.map((name) => [name, `NODE_ONLY_${name}`])),
    outdir: "unwritten",
    write: false,
  });
  expect(warnings).toEqual([]);
  const code = outputFiles.map(({ text }) => text).join("\n");
  expect(code).toContain("The cell was not run.");
  expect(code.match(/.*(?<!typeof )NODE_ONLY.*/g)).toBeNull();
});
