// `npm run bench [section…]`: prints one Markdown table. Run it on an idle machine.
import { arch, availableParallelism, platform } from "node:os";
import { checking, grading } from "./grading.js";
import { kernels, lectures } from "./kernel.js";
import { charts, engine } from "./library.js";
import { solving } from "./solving.js";
import type { Row } from "./measure.js";

const SECTIONS: Record<string, () => Promise<Row[]>> = {
  kernel: kernels,
  lectures,
  engine,
  charts,
  solving,
  checking,
  grading,
};

function spell(milliseconds: number): string {
  return `${milliseconds.toLocaleString("en", { maximumSignificantDigits: 3 })} ms`;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!wanted.every((name) => name in SECTIONS)) {
  console.error(`The sections are: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${platform()} ${arch()}, ${availableParallelism()} cores\n`);
console.log("| Job | Time | Against | Its time | Ours ÷ its |\n| --- | --: | --- | --: | --: |");
for (const name of wanted) {
  for (const { job, milliseconds, peer } of await SECTIONS[name]()) {
    const against = peer
      ? [peer.name, spell(peer.milliseconds), (milliseconds / peer.milliseconds).toFixed(2)]
      : ["", "", ""];
    console.log(`| ${[job, spell(milliseconds), ...against].join(" | ")} |`);
  }
}
