// What vitest must be told to run a course's autograders, in a folder of any name.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ViteUserConfig } from "vitest/config";
import { packageRoot } from "../../../course/package-root.js";
import { PACKAGE_NAME } from "../../../course/package-name.js";
import { PlainPaths } from "./plain-paths.js";

const VITEST = fileURLToPath(import.meta.resolve("vitest"));

export interface VitestSettings {
  /** Close them when vitest is done. */
  paths: PlainPaths;
  resolve: ViteUserConfig["resolve"];
  test: { root: string; include: string[]; server: { deps: { external: (string | RegExp)[] } } };
}

export function vitestSettings(courseRoot: string): VitestSettings {
  const paths = new PlainPaths([courseRoot, packageRoot, dirname(VITEST)]);
  // The autograders get this very package, even in a copy that has installed none.
  const alias = {
    [`${PACKAGE_NAME}/autograder`]: paths.of(join(packageRoot, "dist/judge/node/autograder.js")),
    [PACKAGE_NAME]: paths.of(join(packageRoot, "dist/index.js")),
    ...(paths.hasLinks && { vitest: paths.of(VITEST) }),
  };
  const test = {
    root: paths.of(courseRoot),
    // Or vitest would spend a second looking through every folder.
    include: ["{exercises,solutions}/*/*.test.ts"],
    // The built package is loaded by Node itself, which is far quicker than through Vite.
    server: {
      deps: { external: [/\/dist\/(index|judge\/node\/autograder)\.js$/, paths.of(VITEST)] },
    },
  };
  return { paths, resolve: { alias, preserveSymlinks: paths.hasLinks }, test };
}
