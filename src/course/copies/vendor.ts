// Packs the running package into a tarball that a copy of the course installs from its own folder.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { create } from "tar";
import { sha256 } from "../disk/digest.js";
import { PACKAGE_NAME, packageRoot } from "../package-root.js";
import { writeTogether } from "../disk/write-together.js";
import { filesMatching, jsonFile, placedIn, type Files } from "./files.js";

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
  const scratch = mkdtempSync(join(tmpdir(), "backtrack-"));
  try {
    writeTogether(placedIn(scratch, files));
    const options = { cwd: scratch, prefix: "package", gzip: true, portable: true };
    const bytes = await create(
      { ...options, mtime: new Date(0) },
      [...files.keys()].toSorted(),
    ).concat();
    const hash = sha256(bytes).slice(0, 8);
    return { path: `vendor/${PACKAGE_NAME}-${hash}.tgz`, bytes };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
