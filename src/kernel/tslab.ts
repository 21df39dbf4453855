// Loads the parts of tslab that the kernel builds on.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { typeScriptForTslab } from "../cells/types/for-tslab.js";
import { packageRoot } from "../course/package-root.js";
import { PACKAGE_NAME } from "../course/package-name.js";
import { unwatchedSystem } from "./file-watch.js";

const require = createRequire(createRequire(import.meta.url).resolve("tslab"));

const TYPESCRIPT = "@tslab/typescript-for-tslab";
require(TYPESCRIPT);
require.cache[require.resolve(TYPESCRIPT)]!.exports = typeScriptForTslab({
  system: unwatchedSystem,
  course: { name: PACKAGE_NAME, folder: packageRoot },
  typeRoot: dirname(dirname(require.resolve("@types/node/package.json"))),
});

export const converter: typeof import("tslab/dist/converter.js") = require("tslab/dist/converter.js");
export const jupyter: typeof import("tslab/dist/jupyter.js") = require("tslab/dist/jupyter.js");
