// Which file a relative import means. Paths use "/". This runs inside the sandbox too.

const ENDINGS = [".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs", "/index.ts", "/index.js"];

export const CODE_FILE = /\.([cm]?[jt]s|[jt]sx)$/;

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

/** The paths that the file `from` may mean, the likeliest first. "./a.js" may well mean a.ts. */
export function pathsFor(from: string, specifier: string): string[] {
  if (!isRelative(specifier)) return [];
  const parts = from.split("/").slice(0, -1);
  for (const part of specifier.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  const path = parts.join("/");
  const guesses = ENDINGS.map((ending) => path.replace(CODE_FILE, "") + ending);
  const paths = [path.replace(/\.([cm]?)js$/, ".$1ts"), path, ...guesses, `${path}.json`];
  return [...new Set(paths.map((each) => each.replace(/^\//, "")))].filter(Boolean);
}

export function fileFor(
  from: string,
  specifier: string,
  paths: readonly string[],
): string | undefined {
  return pathsFor(from, specifier).find((path) => paths.includes(path));
}
