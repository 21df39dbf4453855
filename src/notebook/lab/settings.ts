// Gives Jupyter a home inside the course, with the course's kernel in it.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { commandScript } from "../../package-root.js";

export const KERNEL_NAME = "backtrack";

/** Writes the kernelspec and first settings under `home`, and returns Jupyter's environment. */
export function prepareJupyterHome(home: string): NodeJS.ProcessEnv {
  const [data, config] = [join(home, "data"), join(home, "config")];
  writeJson(join(data, "kernels", KERNEL_NAME, "kernel.json"), {
    argv: [process.execPath, commandScript, "kernel", "{connection_file}"],
    display_name: "TypeScript (backtracking)",
    language: "typescript",
    // Windows has no signal that Node could catch.
    interrupt_mode: "message",
  });
  const settings = join(config, "lab", "user-settings");
  const news = join(settings, "@jupyterlab/apputils-extension/notification.jupyterlab-settings");
  if (!existsSync(news)) writeJson(news, { fetchNews: "false", checkForUpdates: false });
  return {
    ...process.env,
    JUPYTER_DATA_DIR: data,
    JUPYTER_PATH: data,
    JUPYTER_CONFIG_DIR: config,
    JUPYTER_RUNTIME_DIR: join(home, "runtime"),
    JUPYTERLAB_SETTINGS_DIR: settings,
    JUPYTERLAB_WORKSPACES_DIR: join(config, "lab", "workspaces"),
    IPYTHONDIR: join(home, "ipython"),
    PYTHONPYCACHEPREFIX: join(home, "cache", "bytecode"),
  };
}

function writeJson(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(value, null, 2));
}
