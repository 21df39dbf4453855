import { fileURLToPath } from "node:url";

/** The folder that holds this package's package.json, whether cloned or installed. */
export const packageRoot: string = fileURLToPath(new URL("../..", import.meta.url));

/** False in a clone, whose own files are the ones that get edited. */
export const isInstalled: boolean = packageRoot.split(/[\\/]/).includes("node_modules");

/** The script behind the `backtrack` command. */
export const commandScript: string = fileURLToPath(
  new URL("../../bin/backtrack.js", import.meta.url),
);
