// Prints the rows of one section: `run-section.ts NAME [FILE]`.
import type { Row } from "./measure.js";
import { FILE_SECTIONS, SECTIONS } from "./sections.js";

function spell(number: number): string {
  return number.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function cellsOf({ job, milliseconds, peer, target, limit }: Row): string[] {
  const ours = [job, `${spell(milliseconds)} ms`];
  const bound = limit && `${spell(limit)} ms${milliseconds > limit ? ", missed" : ""}`;
  if (!peer) return [...ours, "", "", "", bound || ""];
  const ratio = peer.milliseconds / milliseconds;
  const goal = target === undefined ? "" : `${target}×${ratio < target ? ", missed" : ""}`;
  return [...ours, peer.name, `${spell(peer.milliseconds)} ms`, `${spell(ratio)}×`, goal];
}

const [name, file] = process.argv.slice(2);
for (const row of await (file === undefined ? SECTIONS[name]() : FILE_SECTIONS[name](file))) {
  console.log(`| ${cellsOf(row).join(" | ")} |`);
}
