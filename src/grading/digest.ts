import { createHash } from "node:crypto";

/** A short text that differs whenever one of the parts does. */
export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}
