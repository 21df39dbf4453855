import { createHash } from "node:crypto";

export function sha256(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex");
}

/** A short text that differs whenever one of the parts does. */
export function digest(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 32);
}
