// Set-up steps that run only when they are out of date, and never twice at once.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { takeTurn } from "./take-turn.mjs";

function fingerprint(files) {
  // Packages have native parts, and Windows and WSL can share one folder.
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of files.filter(existsSync)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Runs `step` unless the stamp shows that it last succeeded on these same inputs. */
export async function refresh(stamp, inputs, step) {
  const isFresh = () => existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(inputs);
  if (isFresh()) return;
  try {
    const endTurn = await takeTurn(".");
    if (!isFresh()) {
      const before = fingerprint(inputs);
      rmSync(stamp, { force: true });
      await step();
      mkdirSync(dirname(stamp), { recursive: true });
      writeFileSync(stamp, before);
    }
    endTurn();
  } catch (error) {
    console.error(`The course could not be set up in ${process.cwd()}. ${error.message}`);
    process.exit(1);
  }
}

export async function runNode(script, ...args) {
  const child = spawn(process.execPath, [script, ...args], { stdio: ["ignore", 2, 2] });
  const [code, signal] = await once(child, "exit");
  if (code !== 0) throw Object.assign(new Error("The lines above say why."), { signal });
}

/** By its script, not its name: on Windows `npm` is a batch file, or a script that may be blocked. */
export function runNpm(...args) {
  if (!process.env.npm_execpath) throw new Error("Run this through npm: npm start");
  // Every native part comes prebuilt inside its package, so no install script has to run.
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund"];
  return runNode(process.env.npm_execpath, ...args, ...flags);
}
