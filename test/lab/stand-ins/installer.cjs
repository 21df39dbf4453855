// conda, uv or Python. Asked for an environment, it makes one that holds the stand-in JupyterLab.
const { appendFileSync, mkdirSync, symlinkSync, writeFileSync } = require("node:fs");
const { basename, join } = require("node:path");

const args = process.argv.slice(2);
if (args[0] !== "--version") {
  appendFileSync(process.env.CALLS, `${JSON.stringify([basename(process.argv[1]), ...args])}\n`);
}
for (const name of ["CONDA_PKGS_DIRS", "MAMBA_ROOT_PREFIX"]) {
  if (/[,?#[]/.test(process.env[name])) throw new Error(`${name} is not what it seems in YAML`);
}
const at = args.findIndex((arg) => arg === "--prefix" || arg === "venv");
if (at >= 0) {
  const [folder, end] = process.env.PATHEXT ? ["Scripts", ".exe"] : ["bin", ""];
  mkdirSync(join(args[at + 1], folder), { recursive: true });
  const path = (name) => join(args[at + 1], folder, name + end);
  const write = (name, file, interpreter) => {
    const text = `#!${interpreter}\nimport(${JSON.stringify(join(__dirname, file))})`;
    writeFileSync(path(name), text, { mode: 0o755 });
  };
  // Except on Windows, the script names the environment's Python, by a path that a #! line cannot hold.
  write("jupyter-lab", "jupyter.cjs", end ? process.execPath : path("python"));
  if (end) write("python", "installer.cjs", process.execPath);
  else symlinkSync(process.execPath, path("python"));
  // Long enough for a second start to arrive in the middle.
  setTimeout(() => {}, Number(process.env.INSTALL_MILLISECONDS ?? 0));
}
