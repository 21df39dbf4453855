// Finds a JupyterLab, or installs one inside the course's `.backtrack` folder.
import type { SpawnOptions } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { UserError } from "../course/user-error.js";
import { writeWhole } from "../course/disk/write-file.js";
import { isPresent, run, type Command } from "./programs.js";

/** 4.1 or a later 4. Written with < and >, it would be a redirection inside a batch file. */
const REQUIREMENT = "jupyterlab~=4.1";
const onWindows = process.platform === "win32";

/** The commands with which `tool` fills the folder `env`. */
type Steps = (tool: string, env: string) => Command[];

const CHANNELS = ["--override-channels", "-c", "conda-forge"];

const fromCondaForge: Steps = (tool, env) => [
  [tool, "create", "--yes", "--prefix", env, ...CHANNELS, REQUIREMENT],
];

const withUv: Steps = (tool, env) => [
  [tool, "venv", env],
  [tool, "pip", "install", "--python", env, REQUIREMENT],
];

const withVenv: Steps = (tool, env) => [
  [tool, "-m", "venv", env],
  [programIn(env, "python"), "-m", "pip", "install", REQUIREMENT],
];

/** In the order in which they are tried. python.org's installer puts only `py` on Windows' PATH. */
const INSTALLERS: Record<string, Steps> = {
  micromamba: fromCondaForge,
  conda: fromCondaForge,
  uv: withUv,
  ...(onWindows ? { py: withVenv, python: withVenv } : { python3: withVenv }),
};

/** There is none, and none could be installed. The message says how to get one. */
export class NoJupyterLab extends UserError {}

const WAYS_OUT = `To get JupyterLab, install any one of these, then start again:
  micromamba    https://mamba.readthedocs.io
  conda         https://conda-forge.org/download
  uv            https://docs.astral.sh/uv
  Python 3      https://www.python.org/downloads (on Debian and Ubuntu, also python3-venv)
  JupyterLab 4  https://jupyter.org/install`;

/** The command that starts JupyterLab. Its last word is the `jupyter-lab` program. */
export async function ensureJupyterLab(home: string, env: NodeJS.ProcessEnv): Promise<Command> {
  const folder = join(home, "jupyterlab");
  const stamp = join(folder, ".complete");
  const own = (): Command => {
    // Without this, Node reads the course's package.json and takes JupyterLab's yarn.js for an ES module.
    writeWhole(join(folder, "package.json"), '{ "type": "commonjs" }\n');
    return jupyterIn(folder);
  };
  // An environment has its own path written into it, and breaks if the course's folder moves.
  const isInPlace = existsSync(stamp) && readFileSync(stamp, "utf8") === folder;
  if (isInPlace && !isBrokenLink(programIn(folder, "python"))) return own();
  const { stdout: version } = await run(["jupyter-lab", "--version"], { env });
  if (Number.parseInt(version) >= 4) return ["jupyter-lab"];

  const tried: string[] = [];
  for (const [tool, steps] of Object.entries(INSTALLERS)) {
    const options = { cwd: home, env: { ...env, ...keptInside(home, tool) } };
    if (!(await isPresent(tool, options))) continue;
    console.error(`Installing JupyterLab into ${folder} with ${tool}.`);
    console.error("This happens only once, and may take a few minutes.");
    await remove(folder);
    const isFilled = await succeeds(steps(tool, folder), options);
    if (isFilled && (await succeeds([[...jupyterIn(folder), "--version"]], options))) {
      writeWhole(stamp, folder);
      await remove(join(home, "downloads"));
      return own();
    }
    tried.push(tool);
  }
  if (tried.length === 0)
    throw new NoJupyterLab(
      `JupyterLab was not found, and nothing here can install it.\n${WAYS_OUT}`,
    );
  throw new NoJupyterLab(
    `JupyterLab could not be installed with ${tried.join(" or ")}; the terminal shows why. ` +
      `The first start needs the network.\n${WAYS_OUT}`,
  );
}

function programIn(env: string, name: string): string {
  return onWindows ? join(env, "Scripts", `${name}.exe`) : join(env, "bin", name);
}

/** The script's first line names its Python to a shell, which misreads a path with a $ or a quote. */
function jupyterIn(env: string): Command {
  const [python, program] = [join(env, "bin", "python"), programIn(env, "jupyter-lab")];
  return existsSync(python) ? [python, program] : [program];
}

/** An environment's Python may be a link to one that has since been removed. */
function isBrokenLink(path: string): boolean {
  return !existsSync(path) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** On Windows a virus scanner holds new files for a moment. */
function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Each installer's caches and registers, which would otherwise go under the home folder. */
function keptInside(home: string, tool: string): NodeJS.ProcessEnv {
  const cache = join(home, "downloads");
  return {
    XDG_CACHE_HOME: cache,
    // From `home`, because these two are read as YAML, where a path's , ? # or [ means something else.
    MAMBA_ROOT_PREFIX: "downloads/mamba",
    CONDA_PKGS_DIRS: "downloads/conda",
    // micromamba lists every environment in ~/.conda, whatever it is told.
    ...(/conda|mamba/.test(tool) && { HOME: cache, USERPROFILE: cache }),
    // The user's mirrors and proxies still apply.
    ...settingsFile("CONDARC", ".condarc"),
    ...settingsFile("MAMBARC", ".mambarc"),
    CONDA_NUMBER_CHANNEL_NOTICES: "0",
    UV_CACHE_DIR: join(cache, "uv"),
    // The environment links to this Python, so it must outlast the downloads.
    UV_PYTHON_INSTALL_DIR: join(home, "python"),
    PIP_NO_CACHE_DIR: "1",
  };
}

/** micromamba gives up if it is pointed at a settings file that does not exist. */
function settingsFile(variable: string, name: string): NodeJS.ProcessEnv {
  const path = process.env[variable] ?? join(homedir(), name);
  return existsSync(path) ? { [variable]: path } : {};
}

/** An installer prints hundreds of lines, so they are shown only if it fails. */
async function succeeds(commands: Command[], options: SpawnOptions): Promise<boolean> {
  for (const command of commands) {
    const { succeeded, stdout, stderr } = await run(command, options);
    if (!succeeded) {
      process.stderr.write(stdout + stderr);
      return false;
    }
  }
  return true;
}
