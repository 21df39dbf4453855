// Where `backtrack register` writes. test/browser/register.test.ts tries it on a real Jupyter.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ensureJupyterLab } from "../../dist/lab/install.js";
import { userFolders } from "../../dist/lab/register.js";
import { backtrack, folderWith, writeFiles } from "../support/project.js";

const PLATFORM = { JUPYTER_PLATFORM_DIRS: "1" };

test.each([
  ["linux", {}, "~/.local/share/jupyter", "~/.jupyter"],
  ["linux", { XDG_DATA_HOME: "x", XDG_CONFIG_HOME: "y" }, "x/jupyter", "~/.jupyter"],
  ["linux", PLATFORM, "~/.local/share/jupyter", "~/.config/jupyter"],
  [
    "darwin",
    { XDG_DATA_HOME: "x", JUPYTER_PLATFORM_DIRS: "Off" },
    "~/Library/Jupyter",
    "~/.jupyter",
  ],
  [
    "darwin",
    PLATFORM,
    "~/Library/Application Support/Jupyter",
    "~/Library/Application Support/Jupyter",
  ],
  ["win32", { APPDATA: "a" }, "a/jupyter", "~/.jupyter"],
  ["win32", {}, "~/.jupyter/data", "~/.jupyter"],
  ["win32", { ...PLATFORM, LOCALAPPDATA: "l" }, "l/Jupyter", "l/Jupyter"],
  ["win32", { JUPYTER_DATA_DIR: "d", JUPYTER_CONFIG_DIR: "c" }, "d", "c"],
] as const)("on %s with %j, the user's data is in %s", (platform, env, data, config) => {
  expect(userFolders(platform, env, "~")).toEqual({ data: join(data), config: join(config) });
});

test("under a prefix it adds two files, and removes only those", async () => {
  const theirs = "share/jupyter/kernels/python3/kernel.json";
  const prefix = folderWith({ [theirs]: "{}" });
  const files = () => globSync("**", { cwd: prefix }).toSorted();
  await backtrack(["register", "--prefix", prefix]);
  expect(files()).toEqual([
    "etc/jupyter/labconfig/default_setting_overrides.d/backtrack.json",
    "share/jupyter/kernels/backtrack/kernel.json",
    theirs,
  ]);
  await backtrack(["register", "--prefix", prefix, "--remove"]);
  expect(files()).toEqual([theirs]);
  expect(await backtrack(["register", "--prefix", prefix, "--remove"])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("is not registered"),
  });
});

test("scripts in the course's own JupyterLab are CommonJS, whatever the course is", async () => {
  const course = folderWith({ "package.json": '{ "type": "module" }' });
  const folder = join(course, ".backtrack", "jupyterlab");
  writeFiles(folder, { ".complete": folder, "staging/yarn.js": "console.log(typeof require)" });
  await ensureJupyterLab(join(course, ".backtrack"), {});
  expect(String(execFileSync(process.execPath, [join(folder, "staging/yarn.js")]))).toBe(
    "function\n",
  );
});
