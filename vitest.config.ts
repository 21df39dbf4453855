import { defineConfig } from "vitest/config";

// The built package is loaded by Node itself, as it is for a user.
const server = { deps: { external: [/\/dist\//] } };
const patient = { testTimeout: 180_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "course",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{browser,install}/**"],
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
      { test: { name: "autograders", include: ["{exercises,solutions}/*/*.test.ts"], server } },
    ],
  },
});
