// Packs the running package into a tarball that a copy of the course installs from its own folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Header, Pack, ReadEntry } from "tar";
import { sha256 } from "../disk/digest.js";
import { packageRoot } from "../package-root.js";
import { PACKAGE_NAME } from "../package-name.js";
import { isScript } from "../disk/write-together.js";
import { filesMatching, jsonFile, type Files } from "./files.js";

export interface Vendored {
  /** Named for its contents, so that npm notices when they change. */
  path: string;
  bytes: Buffer;
}

const PROGRAM = ["bin/*", "dist/**", "types/*", "LICENSE"];
const FIELDS = ["name", "version", "license", "type", "engines", "bin", "types", "exports"];

/** The tarball holds the program and `material`, and nothing else. */
export async function vendorPackage(material: Files): Promise<Vendored> {
  const whole = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));
  const manifest = Object.fromEntries([...FIELDS, "dependencies"].map((key) => [key, whole[key]]));
  const files: Files = new Map([...filesMatching(packageRoot, PROGRAM), ...material]);
  files.set("package.json", jsonFile(manifest));
  const pack = new Pack({ gzip: true, portable: true });
  for (const path of [...files.keys()].toSorted()) {
    const data = files.get(path)!;
    const facts = { size: data.length, mode: isScript(data) ? 0o755 : 0o644, mtime: new Date(0) };
    const entry = new ReadEntry(new Header({ path: `package/${path}`, type: "File", ...facts }));
    pack.add(entry.end(data));
  }
  const bytes = await pack.end().concat();
  return { path: `vendor/${PACKAGE_NAME}-${sha256(bytes).slice(0, 8)}.tgz`, bytes };
}
