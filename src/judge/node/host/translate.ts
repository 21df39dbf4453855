// TypeScript to JavaScript that every supported Node can run. One esbuild process serves all
// answers, so no answer may keep it busy.
import { createRequire, SourceMap } from "node:module";
import { stop, transform, type TransformFailure, type TransformOptions } from "esbuild";
import type rewritePattern from "regexpu-core";
import type { SourceFile } from "../../answer-files.js";
import { syntaxFailure } from "../../sandbox/script/syntax-failure.js";
import type { PlainRegExp, Translation } from "../../sandbox/host.js";

const PATIENCE_MILLISECONDS = 20_000;

const SETTINGS: TransformOptions = {
  loader: "ts",
  target: "es2023",
  // Indentation would grow with the square of the nesting.
  minifyWhitespace: true,
  sourcemap: "external",
  sourcesContent: false,
  // Or esbuild would make a call of `RegExp` from the literal.
  supported: { "regexp-set-notation": true },
};

export async function translate(file: SourceFile, more?: TransformOptions): Promise<Translation> {
  let timer: NodeJS.Timeout | undefined;
  const givenUp = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(new Error("The answer took too long to compile."));
    timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
  });
  try {
    const translated = transform(file.text, { ...SETTINGS, ...more });
    const { code, map } = await Promise.race([translated, givenUp]);
    let read: SourceMap | undefined;
    const lineAt = (line: number, column: number): number | undefined =>
      originalLine((read ??= new SourceMap(JSON.parse(map))), line, column);
    return { javascript: code, lineAt };
  } catch (error) {
    const [first] = (error as TransformFailure).errors ?? [];
    if (first?.location) {
      throw syntaxFailure(
        file,
        first.location.line,
        first.text,
        first.text.includes("end of file"),
      );
    }
    // The next answer gets a new esbuild.
    await stop();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function originalLine(map: SourceMap, line: number, column: number): number | undefined {
  const entry = map.findEntry(line, column);
  const isKnown =
    "originalLine" in entry && entry.originalLine >= 0 && entry.generatedLine === line;
  return isKnown ? entry.originalLine : undefined;
}

/** Older Nodes know neither modifiers nor repeated names, so these are rewritten on every Node. */
export function plainRegExp(pattern: string, flags: string): PlainRegExp {
  // Its tables take long to load.
  const rewrite: typeof rewritePattern = createRequire(import.meta.url)("regexpu-core");
  const names: PlainRegExp[2] = [];
  let newFlags = flags;
  const plain = rewrite(pattern, flags, {
    modifiers: "transform",
    namedGroups: "transform",
    onNamedGroup: (name, index) => names.push([name, index]),
    onNewFlags: (given) => (newFlags = given),
  });
  return [plain, newFlags, names];
}
