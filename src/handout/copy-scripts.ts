// The scripts in a copy's package.json.
type Scripts = Record<string, string>;

const SCRIPTS: Scripts = {
  prestart: "npm install --ignore-scripts --no-audit --no-fund --loglevel=error",
  start: "backtrack lab",
};

/** The course's scripts, and those that the copy's owner has added or changed. */
export function copyScripts(own: Scripts = {}): Scripts {
  return { ...SCRIPTS, ...own };
}
