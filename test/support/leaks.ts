// Searches a folder, with its packages and tarballs, for anything that only solutions/ has.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { globSync } from "tinyglobby";
import { root } from "./project.js";

/** Together they are no longer than the shortest secret, the seed. */
const [STRIDE, PIECE] = [10, 14];

const read = (patterns: string[]) =>
  globSync(patterns, { cwd: root }).map((path) => readFileSync(join(root, path), "utf8"));

/** Lines are compared without spacing and quotes, which a notebook or a source map would change. */
const squeezed = (text: string) => text.replaceAll(/\\[nt]|[\s"'`\\]/g, "");

function secrets() {
  const open = squeezed(read(["{src,exercises,notebooks,docs}/**", "!docs/authoring.md"]).join(""));
  const lines = read(["solutions/**"]).flatMap((text) => text.split("\n").map(squeezed));
  const long = [...new Set(lines)].filter((line) => line.length >= 40 && !open.includes(line));
  // The key to the true-or-false questions is in short lines, so it is looked for whole.
  const quiz = /quiz\(\)[^]*?\n\}/.exec(
    read(["solutions/exhaustive-search/exhaustive-search.ts"])[0],
  )![0];
  const key = squeezed(quiz)
    .match(/isTrue:\w+,reason:\w/g)!
    .join("[^]{0,80}");
  return { lines: [...long, squeezed(read(["solutions/seed.txt"])[0])], key: new RegExp(key) };
}

/** The files that hold a secret. */
export function leaksIn(folder: string): string[] {
  const { lines, key } = secrets();
  // Any line holds a piece that starts at a multiple of STRIDE, so only those places are looked at.
  const pieces = new Set(
    lines.flatMap((line) => Array.from({ length: STRIDE }, (_, at) => line.slice(at, at + PIECE))),
  );
  const holdsLine = (text: string) => {
    for (let at = 0; at < text.length; at += STRIDE) {
      if (!pieces.has(text.slice(at, at + PIECE))) continue;
      const around = text.slice(Math.max(at - STRIDE, 0), at + 400);
      if (lines.some((line) => around.includes(line))) return true;
    }
    return false;
  };
  return globSync("**", { cwd: folder, dot: true }).filter((path) => {
    const bytes = readFileSync(join(folder, path));
    const text = String(path.endsWith(".tgz") ? gunzipSync(bytes) : bytes);
    const maps = Array.from(
      text.matchAll(/sourceMappingURL=data:[^,]*base64,([\w+/=]+)/g),
      ([, data]) => String(Buffer.from(data, "base64")),
    );
    const all = squeezed([text, ...maps].join(""));
    return /(^|\/)solutions\//.test(path) || holdsLine(all) || key.test(all);
  });
}
