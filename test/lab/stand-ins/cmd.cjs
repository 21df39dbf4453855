// cmd.exe /c "line", as far as finding a program and reading its arguments go.
const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const { delimiter, resolve } = require("node:path");

/** Outside quotes, ^ protects the next character, and an unprotected one of these ends the command. */
function readOnce(text) {
  return text.replaceAll(/"[^"]*"|\^(.)|([<>&|])/g, (whole, escaped, operator) => {
    if (operator) throw new Error("The syntax of the command is incorrect.");
    return escaped ?? whole;
  });
}
const words = (text) => [...text.matchAll(/"([^"]*)"|\S+/g)].map(([all, inner]) => inner ?? all);

// A variable that does not exist stays as it is written, and an empty part of one is nothing.
const line = readOnce(process.argv.at(-1).slice(1, -1).replaceAll("%cd:~,%", ""));
const [, name, rest] = /^("[^"]*"|\S+)(.*)$/.exec(line);
const program = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["", ".exe", ".bat"].map((end) => resolve(folder, words(name)[0] + end)))
  .find(existsSync);
if (!program) {
  console.error(`'${name}' is not recognized as an internal or external command.`);
  process.exit(1);
}
// A batch file passes %* on, and so its arguments are read twice.
const args = words(program.endsWith(".bat") ? readOnce(rest) : rest);
process.exit(spawnSync(program, args, { stdio: "inherit" }).status);
