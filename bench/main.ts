// `npm run bench -- [section…] [--sudoku FILE]`: prints one Markdown table. Run it on an idle machine.
import { fork } from "node:child_process";
import { once } from "node:events";
import { arch, availableParallelism, platform } from "node:os";
import { Argument, program } from "commander";
import { FILE_SECTIONS, SECTIONS } from "./sections.js";

program.name("npm run bench --");
program.addArgument(new Argument("[section...]", "default: all").choices(Object.keys(SECTIONS)));
const fileOptions = Object.keys(FILE_SECTIONS).map((name) => {
  const option = program.createOption(`--${name} <file...>`, "time the puzzles in these files");
  program.addOption(option);
  return { key: option.attributeName(), name };
});
program.parse();

const asked = [
  ...(program.processedArgs[0] as string[]).map((name) => [name]),
  ...fileOptions.flatMap(({ key, name }) =>
    ((program.opts()[key] ?? []) as string[]).map((file) => [name, file]),
  ),
];

console.log(`Node ${process.version}, ${platform()} ${arch()}, ${availableParallelism()} cores\n`);
console.log("| Job | Time | Against | Its time | Times faster | Target |");
console.log("| --- | --: | --- | --: | --: | --: |");
// In one process, sections would slow each other. Once any library has detached an ArrayBuffer, V8
// checks every typed array for it, and dancing-links takes a third longer.
for (const args of asked.length > 0 ? asked : Object.keys(SECTIONS).map((name) => [name])) {
  const [code] = await once(fork(new URL("run-section.ts", import.meta.url), args), "exit");
  if (code !== 0) process.exit(1);
}
