// Installs the course's packages, if they are missing or out of date. `npm start` runs this first.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { refresh, runNpm } from "./steps.mjs";

const UNFINISHED = ".backtrack/unfinished-install";

await refresh("node_modules/.installed", ["package.json"], async () => {
  console.error("Installing the course's packages…");
  // npm takes a package that it was killed while unpacking for a whole one.
  if (existsSync(UNFINISHED)) await rm("node_modules", { recursive: true, force: true });
  writeFileSync(UNFINISHED, "");
  try {
    await runNpm("install", "--loglevel=error");
  } catch (error) {
    // An npm that fails by itself puts back what was there.
    if (!error.signal) rmSync(UNFINISHED);
    throw error;
  }
  rmSync(UNFINISHED);
});
