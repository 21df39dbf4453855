// Jupyter keeps its secrets in a runtime folder, and refuses to run if others could read them there.
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Calls `use` with `usual`, unless its disk keeps no permissions: Windows' disks under WSL, a memory
 * stick, some shared folders. Then it is a temporary folder, which is removed afterwards.
 */
export async function withRuntimeFolder(
  usual: string,
  use: (folder: string) => Promise<void>,
): Promise<void> {
  // On Windows a file's mode means nothing, and Jupyter sets an access list.
  if (process.platform === "win32" || keepsFilesPrivate(usual)) return use(usual);
  const folder = mkdtempSync(join(tmpdir(), "backtrack-runtime-"));
  try {
    await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function keepsFilesPrivate(folder: string): boolean {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const trial = join(folder, `trial-${process.pid}`);
  writeFileSync(trial, "", { mode: 0o600 });
  const { mode } = statSync(trial);
  rmSync(trial);
  return (mode & 0o077) === 0;
}
