// Searches a folder, with its packages and tarballs, for anything that only solutions/ has.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { globSync } from "tinyglobby";
import { root } from "./project.js";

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
  const starts = new RegExp(
    lines
      .map((line) =>
        line
          .slice(0, 60)
          .replaceAll(/[^\w]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`),
      )
      .join("|"),
  );
  return globSync("**", { cwd: folder, dot: true }).filter((path) => {
    const bytes = readFileSync(join(folder, path));
    const text = String(path.endsWith(".tgz") ? gunzipSync(bytes) : bytes);
    const maps = Array.from(
      text.matchAll(/sourceMappingURL=data:[^,]*base64,([\w+/=]+)/g),
      ([, data]) => String(Buffer.from(data, "base64")),
    );
    const all = squeezed([text, ...maps].join(""));
    return /(^|\/)solutions\//.test(path) || starts.test(all) || key.test(all);
  });
}
