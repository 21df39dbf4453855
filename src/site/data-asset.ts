// Data in the form of a script, for `load` in browser/load.ts.

/** The file's path in the site, and its text. */
export function dataAsset(name: string, value: unknown): [string, string] {
  // A browser reads JSON faster than the same text as code, and "__proto__" stays a plain key.
  const json = JSON.stringify(value);
  const expression = typeof value === "string" ? json : `JSON.parse(${JSON.stringify(json)})`;
  return [
    `assets/${name}.js`,
    `(globalThis.backtrackAssets ??= {})[${JSON.stringify(name)}] = ${expression};\n`,
  ];
}
