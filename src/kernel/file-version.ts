import { statSync } from "node:fs";

/** Text that changes whenever the file is saved, made or deleted. */
export function versionOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.mtimeMs} ${stats?.size}`;
}
