// The hidden cases are made from a seed. The course's own is public, so each instructor has another.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../package-root.js";

export const SEED = "solutions/seed.txt";

export function freshSeed(): Buffer {
  return Buffer.from(`${randomBytes(16).toString("hex")}\n`);
}

/** The package always has the public seed, even one that was packed for an instructor's copy. */
export function seedIn(folder: string): "none" | "public" | "private" {
  const [own, published] = [folder, packageRoot].map((root) =>
    existsSync(join(root, SEED)) ? readFileSync(join(root, SEED), "utf8").trim() : "",
  );
  if (!existsSync(join(folder, SEED))) return "none";
  return own === published ? "public" : "private";
}
