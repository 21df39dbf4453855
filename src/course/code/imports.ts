// Which files does this code import? It is read as tokens, so it need not compile.
import { isRelative, pathsFor } from "./import-paths.js";
import { codeTokens } from "./tokens.js";

export interface Import {
  /** The path of the file that imports. */
  from: string;
  specifier: string;
  /** The paths that it may mean, the likeliest first. */
  paths: string[];
}

/** With "names", any string that looks like a path counts too, since the code may read that file. */
export type Reach = "imports" | "names";

/**
 * The relative imports of each file in `files`, which has their code by path. Add to it the file
 * that an import means, and that file's imports will follow.
 */
export function* importsOf(
  files: ReadonlyMap<string, string>,
  reach: Reach = "imports",
): Generator<Import> {
  for (const [from, code] of files) {
    for (const specifier of new Set(specifiersIn(code, reach))) {
      yield { from, specifier, paths: pathsFor(from, specifier) };
    }
  }
}

function specifiersIn(code: string, reach: Reach): string[] {
  const words = Array.from(codeTokens(code), ({ value }) => value);
  return words.flatMap((word, i) => {
    // Vite lets an import end in "?raw".
    const text = /^(["'`])(.*?)(\?\w+)?\1$/.exec(word)?.[2] ?? "";
    const before = words[i - 1] === "(" ? words[i - 2] : words[i - 1];
    const counts = reach === "names" || /^(from|import|require)$/.test(before);
    if (isRelative(text)) return counts ? text : [];
    return reach === "names" && /\.\w+$/.test(text) ? `./${text}` : [];
  });
}
