// Prints the rows of one section: `run-section.ts NAME [FILE]`.
import type { Row, SizeRow } from "./measure.js";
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

function sizeCellsOf({ job, bytes, limit }: SizeRow): string[] {
  const bound = `${spell(limit / 1000)} kB${bytes > limit ? ", missed" : ""}`;
  return [job, `${spell(bytes / 1000)} kB`, "", "", "", bound];
}

const [name, file] = process.argv.slice(2);
for (const row of await (file === undefined ? SECTIONS[name]() : FILE_SECTIONS[name](file))) {
  console.log(`| ${("bytes" in row ? sizeCellsOf(row) : cellsOf(row)).join(" | ")} |`);
}
