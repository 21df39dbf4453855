// `npm run bench -- [section…] [--sudoku FILE]`: prints one Markdown table. Run it on an idle machine.
import { arch, availableParallelism, platform } from "node:os";
import { Argument, program } from "commander";
import { connectFour, connectFourFile } from "./connect-four.js";
import { checking, grading } from "./grading.js";
import { kernels, lectures } from "./kernel.js";
import { charts, engine } from "./library.js";
import { site } from "./site.js";
import { solving } from "./solving.js";
import { exactCover, queens, sudoku, sudokuFile } from "./tuned.js";
import { turnpike, turnpikeFile } from "./turnpike.js";
import type { Row } from "./measure.js";

const SECTIONS: Record<string, () => Promise<Row[]>> = {
  kernel: kernels,
  lectures,
  engine,
  charts,
  sudoku,
  "exact-cover": exactCover,
  queens,
  "connect-four": connectFour,
  turnpike,
  solving,
  checking,
  grading,
  site,
};

/** `--name FILE` times a solver on the puzzles in a file of one's own. */
const FILE_SECTIONS: Record<string, (file: string) => Promise<Row[]>> = {
  sudoku: sudokuFile,
  "connect-four": connectFourFile,
  turnpike: turnpikeFile,
};

function spell(number: number): string {
  return number.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function cellsOf({ job, milliseconds, peer, target }: Row): string[] {
  const ours = [job, `${spell(milliseconds)} ms`];
  if (!peer) return [...ours, "", "", "", ""];
  const ratio = peer.milliseconds / milliseconds;
  const goal = target === undefined ? "" : `${target}×${ratio < target ? ", missed" : ""}`;
  return [...ours, peer.name, `${spell(peer.milliseconds)} ms`, `${spell(ratio)}×`, goal];
}

program.name("npm run bench --");
program.addArgument(new Argument("[section...]").choices(Object.keys(SECTIONS)));
const fileOptions = Object.entries(FILE_SECTIONS).map(([name, section]) => {
  const option = program.createOption(`--${name} <file...>`, "time the puzzles in these files");
  program.addOption(option);
  return { key: option.attributeName(), section };
});
program.parse();

const asked = [
  ...(program.processedArgs[0] as string[]).map((name) => SECTIONS[name]),
  ...fileOptions.flatMap(({ key, section }) =>
    ((program.opts()[key] ?? []) as string[]).map((file) => () => section(file)),
  ),
];

console.log(`Node ${process.version}, ${platform()} ${arch()}, ${availableParallelism()} cores\n`);
console.log("| Job | Time | Against | Its time | Times faster | Target |");
console.log("| --- | --: | --- | --: | --: | --: |");
for (const section of asked.length > 0 ? asked : Object.values(SECTIONS)) {
  for (const row of await section()) console.log(`| ${cellsOf(row).join(" | ")} |`);
}
