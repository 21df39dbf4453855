// Runs npm as a user would from a terminal, with nothing of this project's in the environment.
import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { delimiter } from "node:path";
import which from "which";

export const userEnv: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache)$)|VITEST|NODE_ENV$|NODE_PATH$)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !/node_modules.\.bin$/.test(folder))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

export const npmScript = process.env.npm_execpath ?? realpathSync(which.sync("npm"));

/** Resolves to standard output, and throws unless the program succeeds. */
export function succeed(cwd: string, program: string, ...args: string[]) {
  return new Promise<string>((resolve, reject) => {
    execFile(program, args, { cwd, env: userEnv }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    ).stdin!.end();
  });
}

export const npm = (cwd: string, ...args: string[]) =>
  succeed(cwd, process.execPath, npmScript, ...args);

/** `npx backtrack`, which here may never fetch a package of that name. */
export const installed = (cwd: string, ...args: string[]) =>
  npm(cwd, "exec", "--no", "--", "backtrack", ...args);
