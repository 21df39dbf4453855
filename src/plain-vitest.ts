// The settings with which `npx vitest run exercises/…` works in a folder of any name.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ViteUserConfig } from "vitest/config";
import { PlainPaths } from "./grading/plain-paths.js";
import { PACKAGE_NAME, packageRoot } from "./package-root.js";

const VITEST = fileURLToPath(import.meta.resolve("vitest"));

export function autograderProject(courseRoot: string): ViteUserConfig {
  const paths = new PlainPaths([courseRoot, packageRoot, dirname(VITEST)]);
  process.once("exit", () => paths.close());
  const alias = {
    [`${PACKAGE_NAME}/autograder`]: paths.of(join(packageRoot, "dist/grading/autograder/index.js")),
    [PACKAGE_NAME]: paths.of(join(packageRoot, "dist/index.js")),
    vitest: paths.of(VITEST),
  };
  return {
    root: paths.of(courseRoot),
    resolve: paths.hasLinks ? { alias, preserveSymlinks: true } : {},
    test: {
      name: "autograders",
      root: paths.of(courseRoot),
      include: ["{exercises,solutions}/*/*.test.ts"],
      // The built package is loaded by Node itself, which is far quicker than through Vite.
      server: { deps: { external: Object.values(alias) } },
    },
  };
}
