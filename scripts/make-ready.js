// Installs and builds whatever is missing or out of date. It is plain JavaScript on Node alone,
// because on a fresh clone nothing else is there yet.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Runs `step` unless the stamp shows that it last succeeded on these same inputs. */
function refresh(stamp, inputs, step) {
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  step();
  writeFileSync(stamp, current);
}

function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

refresh("node_modules/.installed", ["package-lock.json"], () => {
  // `npm install` runs this script too, once it has installed everything itself.
  if (["install", "ci"].includes(process.env.npm_command)) return;
  console.error("Installing the course's packages…");
  const cache = join(".backtrack", "npm-cache");
  // Every native part comes prebuilt inside its package, so no install script has to run.
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // `npm pack --dry-run` hands its flag down.
  flags.push("--no-dry-run");
  runNode(process.env.npm_execpath, "ci", "--cache", cache, ...flags);
  rmSync(cache, { recursive: true, force: true });
});

const sources = readdirSync("src", { recursive: true })
  .map((name) => join("src", name))
  .filter((path) => statSync(path).isFile())
  .toSorted();

if (process.argv.includes("--rebuild")) rmSync("dist/.built", { force: true });
refresh(
  "dist/.built",
  ["package-lock.json", "tsconfig.json", "scripts/build-site-assets.js", ...sources],
  () => {
    console.error("Building the course…");
    rmSync("dist", { recursive: true, force: true });
    runNode("node_modules/typescript/bin/tsc");
    runNode("scripts/build-site-assets.js");
  },
);
