// conda, uv or Python. Asked for an environment, it makes one that holds the stand-in JupyterLab.
const { appendFileSync, mkdirSync, writeFileSync } = require("node:fs");
const { basename, join } = require("node:path");

const args = process.argv.slice(2);
if (args[0] !== "--version") {
  appendFileSync(process.env.CALLS, `${JSON.stringify([basename(process.argv[1]), ...args])}\n`);
}
const at = args.findIndex((arg) => arg === "--prefix" || arg === "venv");
if (at >= 0) {
  const [folder, end] = process.env.PATHEXT ? ["Scripts", ".exe"] : ["bin", ""];
  mkdirSync(join(args[at + 1], folder), { recursive: true });
  for (const [name, file] of Object.entries({ python: "installer", "jupyter-lab": "jupyter" })) {
    const text = `#!${process.execPath}\nimport(${JSON.stringify(join(__dirname, `${file}.cjs`))})`;
    writeFileSync(join(args[at + 1], folder, name + end), text, { mode: 0o755 });
  }
  // Long enough for a second start to arrive in the middle.
  setTimeout(() => {}, Number(process.env.INSTALL_MILLISECONDS ?? 0));
}
