import { mkdirSync, renameSync, rmSync, writeFileSync, type WriteFileOptions } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../user-error.js";

const CAUSES: Record<string, string> = {
  ENOSPC: "The disk is full.",
  EISDIR: "A folder has that name.",
  EDQUOT: "Your share of the disk is full.",
  // Windows gives any of these for a file that is open in a spreadsheet.
  EBUSY: "Another program has it open.",
  EPERM: "Another program has it open, or it is read-only.",
  EACCES: "Another program has it open, or it is read-only.",
};

/** The file appears whole or not at all, and its folder is made if need be. */
export function writeWhole(path: string, data: string | Buffer, options?: WriteFileOptions): void {
  // write-file-atomic does not notice a short write, so a full disk would leave half a file.
  const draft = join(dirname(path), `.${basename(path).slice(0, 60)}.${process.pid}.part`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, data, options);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw unwritable(path, error);
  }
}

export function unwritable(path: string, error: unknown): UserError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UserError(
    `${path} could not be written. ${CAUSES[code] ?? message} ` +
      "Put that right, and run the same command again.",
  );
}
