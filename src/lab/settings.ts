// Gives Jupyter a home inside the course, with the course's kernel in it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../course/disk/write-file.js";
import { commandScript } from "../course/package-root.js";
import { installAutosave } from "./autosave.js";

export const KERNEL_NAME = "backtrack";

export const KERNELSPEC = {
  argv: [process.execPath, commandScript, "kernel", "{connection_file}"],
  display_name: "TypeScript (backtracking)",
  language: "typescript",
  // Windows has no signal that Node could catch.
  interrupt_mode: "message",
};

const selector = ".jp-Notebook.jp-mod-commandMode:not(.jp-mod-readWrite) :focus";

/** JupyterLab takes ← and → for folding headings. These leave it them, except on a slider. */
export const SLIDER_KEYS = {
  shortcuts: [
    { command: "notebook:move-cursor-heading-above-or-collapse", keys: ["ArrowLeft"] },
    { command: "notebook:move-cursor-heading-below-or-expand", keys: ["ArrowRight"] },
  ].flatMap((shortcut) => [
    { ...shortcut, selector, disabled: true },
    { ...shortcut, selector: `${selector}:not([type=range])` },
  ]),
};

/** Written once; what the learner then changes in JupyterLab stays. */
const FIRST_SETTINGS = {
  "apputils-extension/notification": { fetchNews: "false", checkForUpdates: false },
  "shortcuts-extension/shortcuts": SLIDER_KEYS,
  // Beside the dates, an answer's name and its test's are cut short to the same text.
  "filebrowser-extension/browser": { showLastModifiedColumn: false },
  "codemirror-extension/plugin": { defaultConfig: { indentUnit: "2" } },
  "notebook-extension/tracker": { codeCellConfig: { lineNumbers: false, lineWrap: true } },
  "docmanager-extension/plugin": { defaultViewers: { markdown: "Markdown Preview" } },
};

export function kernelspecFile(dataFolder: string): string {
  return join(dataFolder, "kernels", KERNEL_NAME, "kernel.json");
}

/** Writes the kernelspec and first settings under `home`, and returns Jupyter's environment. */
export function prepareJupyterHome(home: string): NodeJS.ProcessEnv {
  const [data, config] = [join(home, "data"), join(home, "config")];
  writeJson(kernelspecFile(data), KERNELSPEC);
  installAutosave(data);
  const settings = join(config, "lab", "user-settings");
  for (const [plugin, values] of Object.entries(FIRST_SETTINGS)) {
    const file = join(settings, "@jupyterlab", `${plugin}.jupyterlab-settings`);
    if (!existsSync(file)) writeJson(file, values);
  }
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

export function writeJson(path: string, value: object): void {
  writeWhole(path, JSON.stringify(value, null, 2));
}
