// `backtrack register`: makes the course's kernel known to a Jupyter that the course did not start.
// The folders are those of jupyter_core's paths.py.
import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { KERNEL_NAME, KERNELSPEC, kernelspecFile, SLIDER_KEYS, writeJson } from "./settings.js";

interface JupyterFolders {
  data: string;
  config: string;
}

/** Those of everybody who uses the Python installed at `prefix`. */
export function sharedFolders(prefix: string): JupyterFolders {
  return { data: resolve(prefix, "share", "jupyter"), config: resolve(prefix, "etc", "jupyter") };
}

export function userFolders(
  platform: NodeJS.Platform = process.platform,
  env: NodeJS.ProcessEnv = process.env,
  home: string = homedir(),
): JupyterFolders {
  const followsPlatform = !/^(no|n|false|off|0|0\.0)$/i.test(env.JUPYTER_PLATFORM_DIRS ?? "no");
  const usual = followsPlatform ? platformFolders(platform, env, home) : undefined;
  const config = env.JUPYTER_CONFIG_DIR || (usual?.config ?? join(home, ".jupyter"));
  const data = (): string => {
    if (platform === "darwin") return join(home, "Library", "Jupyter");
    if (platform !== "win32") return platformFolders(platform, env, home).data;
    return env.APPDATA ? join(env.APPDATA, "jupyter") : join(config, "data");
  };
  return { data: env.JUPYTER_DATA_DIR || (usual?.data ?? data()), config };
}

/** Where Python's platformdirs puts them. */
function platformFolders(
  platform: NodeJS.Platform,
  env: NodeJS.ProcessEnv,
  home: string,
): JupyterFolders {
  const both = (parent: string): JupyterFolders => ({
    data: join(parent, "Jupyter"),
    config: join(parent, "Jupyter"),
  });
  if (platform === "darwin") return both(join(home, "Library", "Application Support"));
  if (platform === "win32") return both(env.LOCALAPPDATA || join(home, "AppData", "Local"));
  return {
    data: join(env.XDG_DATA_HOME || join(home, ".local", "share"), "jupyter"),
    config: join(env.XDG_CONFIG_HOME || join(home, ".config"), "jupyter"),
  };
}

/** Each is a file of the course's own, so nobody's settings are edited. */
function filesIn({ data, config }: JupyterFolders): Map<string, object> {
  const overrides = join(config, "labconfig", "default_setting_overrides.d", `${KERNEL_NAME}.json`);
  return new Map<string, object>([
    [kernelspecFile(data), KERNELSPEC],
    [overrides, { "@jupyterlab/shortcuts-extension:shortcuts": SLIDER_KEYS }],
  ]);
}

/** Returns the files written. */
export function registerKernel(folders: JupyterFolders): string[] {
  const files = filesIn(folders);
  for (const [path, content] of files) writeJson(path, content);
  return [...files.keys()];
}

/** Returns the files removed. */
export function unregisterKernel(folders: JupyterFolders): string[] {
  const paths = [...filesIn(folders).keys()].filter((path) => existsSync(path));
  for (const path of paths) {
    rmSync(path);
    if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
  }
  return paths;
}
