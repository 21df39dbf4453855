import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { root } from "../support/project.js";

test("all of the judge outside node/ bundles for a browser as it is", async () => {
  const ignore = ["src/judge/node/**"];
  const { metafile } = await build({
    entryPoints: globSync("src/judge/**/*.{ts,tsx}", { cwd: root, ignore }),
    absWorkingDir: root,
    platform: "browser",
    // A browser is given its own `expect`, and TypeScript finds out for itself where it runs.
    external: ["vitest", "@tslab/typescript-for-tslab"],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain("src/judge/autograder/judge.ts");
  expect(inputs.filter((path) => path.startsWith("src/judge/node/"))).toEqual([]);
});
