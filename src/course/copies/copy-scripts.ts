// The scripts in a copy's package.json.
import { PACKAGE_NAME } from "../package-name.js";

type Scripts = Record<string, string>;

const SCRIPTS: Scripts = {
  prestart: "node scripts/install.mjs",
  // Not by the command's name: npm finds that through PATH, which a folder's name can break.
  start: `node node_modules/${PACKAGE_NAME}/bin/backtrack.js lab`,
};

/** What version 0.2 wrote. A script that is still so is not the owner's own. */
const REPLACED: Scripts = {
  prestart: "npm install --ignore-scripts --no-audit --no-fund --loglevel=error",
  start: "backtrack lab",
};

/** The course's scripts, and those that the copy's owner has added or changed. */
export function copyScripts(present: Scripts = {}): Scripts {
  const own = Object.entries(present).filter(([name, script]) => script !== REPLACED[name]);
  return { ...SCRIPTS, ...Object.fromEntries(own) };
}
