// Finds a JupyterLab, or installs one inside the course's `.backtrack` folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import which from "which";
import { UserError } from "../../user-error.js";

const REQUIREMENT = "jupyterlab>=4.1,<5";
const onWindows = process.platform === "win32";

interface Installer {
  tool: string;
  /** The commands that fill the folder `env`. */
  steps(tool: string, env: string): string[][];
}

const fromCondaForge: Installer["steps"] = (tool, env) => [
  [
    tool,
    "create",
    "--yes",
    "--prefix",
    env,
    "--override-channels",
    "-c",
    "conda-forge",
    REQUIREMENT,
  ],
];

const withVenv: Installer["steps"] = (tool, env) => [
  [tool, "-m", "venv", env],
  [programIn(env, "python"), "-m", "pip", "install", REQUIREMENT],
];

const INSTALLERS: Installer[] = [
  { tool: "micromamba", steps: fromCondaForge },
  { tool: "conda", steps: fromCondaForge },
  {
    tool: "uv",
    steps: (tool, env) => [
      [tool, "venv", env],
      [tool, "pip", "install", "--python", env, REQUIREMENT],
    ],
  },
  { tool: onWindows ? "python" : "python3", steps: withVenv },
];

/** There is none, and none could be installed. The message says how to get one. */
export class NoJupyterLab extends UserError {}

const WAYS_OUT = `Install any one of these, then start again:
  micromamba    https://mamba.readthedocs.io
  conda         https://conda-forge.org/download
  uv            https://docs.astral.sh/uv
  Python 3      https://www.python.org/downloads (on Debian and Ubuntu, also python3-venv)
  JupyterLab 4  https://jupyter.org/install`;

/** The path of a `jupyter-lab` program. */
export async function ensureJupyterLab(home: string, env: NodeJS.ProcessEnv): Promise<string> {
  const folder = join(home, "jupyterlab");
  const stamp = join(folder, ".complete");
  const own = (): string => {
    // Without this, Node reads the course's package.json and takes JupyterLab's yarn.js for an ES module.
    writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }\n');
    return programIn(folder, "jupyter-lab");
  };
  // An environment has its own path written into it, and breaks if the course's folder moves.
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === folder) return own();
  const found = which.sync("jupyter-lab", { nothrow: true });
  if (found && isJupyterLab4(found, env)) return found;

  const tried: string[] = [];
  for (const { tool, steps } of INSTALLERS) {
    const path = which.sync(tool, { nothrow: true });
    if (!path) continue;
    console.error(`Installing JupyterLab into ${folder} with ${tool}.`);
    console.error("This happens only once, and may take a few minutes.");
    rmSync(folder, { recursive: true, force: true });
    if (
      await succeeds(steps(path, folder), { ...env, ...keptInside(join(home, "downloads"), tool) })
    ) {
      writeFileSync(stamp, folder);
      rmSync(join(home, "downloads"), { recursive: true, force: true });
      return own();
    }
    tried.push(tool);
  }
  if (tried.length === 0) throw new NoJupyterLab(`Running cells needs JupyterLab. ${WAYS_OUT}`);
  throw new NoJupyterLab(
    `JupyterLab could not be installed with ${tried.join(" or ")}; the terminal shows why. ` +
      `The first start needs the network.\nIf that was not the cause: ${WAYS_OUT}`,
  );
}

function programIn(env: string, name: string): string {
  return onWindows ? join(env, "Scripts", `${name}.exe`) : join(env, "bin", name);
}

function isJupyterLab4(program: string, env: NodeJS.ProcessEnv): boolean {
  const { stdout } = spawnSync(program, ["--version"], { env, encoding: "utf8" });
  return Number.parseInt(stdout ?? "", 10) >= 4;
}

/** Each installer's caches and registers, which would otherwise go under the home folder. */
function keptInside(cache: string, tool: string): NodeJS.ProcessEnv {
  return {
    XDG_CACHE_HOME: cache,
    MAMBA_ROOT_PREFIX: join(cache, "mamba"),
    CONDA_PKGS_DIRS: join(cache, "conda"),
    // micromamba lists every environment in ~/.conda, whatever it is told.
    ...(/conda|mamba/.test(tool) && { HOME: cache, USERPROFILE: cache }),
    // The user's mirrors and proxies still apply.
    ...settingsFile("CONDARC", ".condarc"),
    ...settingsFile("MAMBARC", ".mambarc"),
    CONDA_NUMBER_CHANNEL_NOTICES: "0",
    UV_CACHE_DIR: join(cache, "uv"),
    UV_PYTHON_INSTALL_DIR: join(cache, "python"),
    PIP_NO_CACHE_DIR: "1",
  };
}

/** micromamba gives up if it is pointed at a settings file that does not exist. */
function settingsFile(variable: string, name: string): NodeJS.ProcessEnv {
  const path = process.env[variable] ?? join(homedir(), name);
  return existsSync(path) ? { [variable]: path } : {};
}

/** An installer prints hundreds of lines, so they are shown only if it fails. */
async function succeeds(commands: string[][], env: NodeJS.ProcessEnv): Promise<boolean> {
  for (const [command, ...args] of commands) {
    const child = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    const output: Buffer[] = [];
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => output.push(chunk));
    const [code] = await once(child, "close").catch(() => [1]);
    if (code !== 0) {
      process.stderr.write(Buffer.concat(output));
      return false;
    }
  }
  return true;
}
