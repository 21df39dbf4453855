// Bundles the site's scripts, styles and fonts, so that an export has only to copy them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = "dist/site-assets";

/** KaTeX names each font in three formats, and every current browser takes the first. */
const onlyWoff2 = {
  name: "only-woff2",
  setup: ({ onLoad }) =>
    onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(/(format\("woff2"\))[^;]*/g, "$1"),
      loader: "css",
    })),
};

const { metafile } = await build({
  entryPoints: ["site.ts", "charts.ts", "site.css", "icon.svg"].map(
    (name) => `src/site/browser/${name}`,
  ),
  outdir,
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  loader: { ".woff2": "file", ".svg": "copy" },
  assetNames: "[name]",
  plugins: [onlyWoff2],
  metafile: true,
});

// Whoever publishes the site passes these libraries on, and their licences must go with them.
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
const licences = [...new Set(packages)].toSorted().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map(
      (name) =>
        `## ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`,
    ),
);
writeFileSync(join(outdir, "licences.txt"), licences.join("\n\n"));
