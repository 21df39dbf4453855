import { fileURLToPath } from "node:url";
import type { ViteUserConfig } from "vitest/config";

// By its full address, because Vite cannot find a package from a folder such as "C# course".
const { autograderProject } = await import(new URL("dist/plain-vitest.js", import.meta.url).href);

// The built package is loaded by Node itself, as it is for a user.
const server = { deps: { external: [/\/dist\//] } };
const patient = { testTimeout: 180_000, hookTimeout: 600_000 };

export default {
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "course",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{browser,install,scale}/**"],
          setupFiles: ["test/support/setup.ts"],
          server,
          ...patient,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/*.test.ts"],
          fileParallelism: false,
          server,
          ...patient,
        },
      },
      {
        test: {
          name: "install",
          include: ["test/install/*.test.ts"],
          fileParallelism: false,
          server,
          ...patient,
        },
      },
      {
        test: { name: "scale", include: ["test/scale/*.test.ts"], server, ...patient },
      },
      autograderProject(fileURLToPath(new URL(".", import.meta.url))),
    ],
  },
} satisfies ViteUserConfig;
