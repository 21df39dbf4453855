// What the site's type checker needs from the build: tslab's converter without Node, and the
// declaration files, laid out as src/site/workers/cells/disk.ts expects.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";

const require = createRequire(createRequire(import.meta.url).resolve("tslab"));
const folderOf = (name) => dirname(require.resolve(`${name}/package.json`));

export const withoutNode = {
  alias: { path: "pathe" },
  // tslab picks a target by Node's version, and looks for its own files, which are not here.
  define: { "process.version": '"v20.0.0"', __dirname: '"/tslab/dist"' },
  plugins: [
    {
      name: "typescript-for-tslab",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^@tslab\/typescript-for-tslab$/ }, ({ importer }) =>
          importer.endsWith("converter.js")
            ? { path: resolve("src/site/workers/cells/tslab-typescript.cts") }
            : undefined,
        ),
    },
  ],
};

/** The library's declarations that its index leads to. */
function libraryDeclarations() {
  const paths = new Set(["dist/index.d.ts"]);
  for (const path of paths) {
    for (const [, name] of readFileSync(path, "utf8").matchAll(
      /(?:from |import\()"(\..*?)\.js"/g,
    )) {
      paths.add(`${join(dirname(path), name).replaceAll("\\", "/")}.d.ts`);
    }
  }
  return [...paths];
}

export function declarations() {
  const lib = join(folderOf("@tslab/typescript-for-tslab"), "lib");
  const sources = [
    ["/lib", lib, ["lib.{es5,es20*,decorators*}.d.ts", "!*.full.d.ts"]],
    ["/node_modules/@types/node", folderOf("@types/node"), ["**/*.d.ts", "package.json"]],
    ["/node_modules/undici-types", folderOf("undici-types"), ["*.d.ts", "package.json"]],
    ["/node_modules/tslab", folderOf("tslab"), ["dist/public.d.ts", "package.json"]],
    ["/course", ".", ["types/*.d.ts", ...libraryDeclarations()]],
  ];
  return Object.fromEntries(
    sources.flatMap(([folder, cwd, patterns]) =>
      globSync(patterns, { cwd })
        .toSorted()
        .map((name) => [`${folder}/${name}`, readFileSync(join(cwd, name), "utf8")]),
    ),
  );
}
