// Which file a relative import means. Paths start from the answer's folder, and use "/".
// This runs inside the sandbox too, so it may use nothing from Node.

const ENDINGS = [".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs", "/index.ts", "/index.js"];

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

/** The paths that the import may mean, the likeliest first. "./a.js" may well mean a.ts. */
export function pathsFor(from: string, specifier: string): string[] {
  if (!isRelative(specifier)) return [];
  const parts = from.split("/").slice(0, -1);
  for (const part of specifier.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  const stem = parts.join("/").replace(/\.([cm]?[jt]s|tsx)$/, "");
  return ENDINGS.map((ending) => `${stem}${ending}`.replace(/^\//, ""));
}

export function fileFor(
  from: string,
  specifier: string,
  paths: readonly string[],
): string | undefined {
  return pathsFor(from, specifier).find((path) => paths.includes(path));
}
