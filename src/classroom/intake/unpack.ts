// One student's files, with the zips among them opened, within the limits for a submission.
import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { HandedIn } from "./download.js";
import { listZip, unreadable, type FileEntry, type Listing } from "./entries.js";
import {
  MAX_FILES,
  MAX_FOLDER_DEPTH,
  MAX_TEXT_MEGABYTES,
  MAX_ZIP_DEPTH,
  MAX_ZIP_ENTRIES,
  MAX_ZIP_MEGABYTES,
  readableBytes,
} from "./limits.js";

/** The submission as a whole is past a limit. */
export class Refusal extends Error {}

/** Close it when done: it holds a temporary copy of each zip. */
export class Unpacker {
  private readonly listings: Listing[] = [];
  private folder: string | undefined;
  private files = 0;
  private zipBytes = 0;
  private textBytes = 0;

  /** A file in a zip has the zip's path in front of its own. */
  async unpack(files: readonly HandedIn[], depth = 0): Promise<HandedIn[]> {
    this.files += files.length;
    if (this.files > MAX_FILES) throw overLimit(`${MAX_FILES.toLocaleString("en")} files`);
    for (const { entry } of files) {
      if (entry.kind === "file" && entry.size <= readableBytes(entry.path))
        this.textBytes += entry.size;
    }
    if (this.textBytes > MAX_TEXT_MEGABYTES * 1e6) {
      throw overLimit(`${MAX_TEXT_MEGABYTES} MB of code and notebooks`);
    }
    const unpacked: HandedIn[] = [];
    for (const { entry, origin } of files) {
      if (origin.ownPath.split("/").length > MAX_FOLDER_DEPTH + 1) {
        const reason = `It is over ${MAX_FOLDER_DEPTH} folders deep, which is the limit.`;
        unpacked.push({ entry: unreadable(entry.path, reason), origin });
      } else if (entry.kind === "file" && /\.zip$/i.test(entry.path)) {
        unpacked.push(...(await this.contents({ entry, origin }, depth + 1)));
      } else {
        unpacked.push({ entry, origin });
      }
    }
    return unpacked;
  }

  close(): void {
    for (const listing of this.listings) listing.close();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private async contents(
    { entry, origin }: HandedIn & { entry: FileEntry },
    depth: number,
  ): Promise<HandedIn[]> {
    const failed = (reason: string): HandedIn[] => [
      { entry: unreadable(entry.path, reason), origin },
    ];
    if (depth > MAX_ZIP_DEPTH) return failed(`Zips may be nested only ${MAX_ZIP_DEPTH} deep.`);
    this.zipBytes += entry.size;
    if (this.zipBytes > MAX_ZIP_MEGABYTES * 1e6) throw overLimit(`${MAX_ZIP_MEGABYTES} MB of zips`);
    this.folder ??= mkdtempSync(join(tmpdir(), "backtrack-"));
    const copy = join(this.folder, `${this.listings.length}.zip`);
    let listing: Listing;
    try {
      await pipeline(await entry.open(), createWriteStream(copy));
      listing = await listZip(copy, MAX_ZIP_ENTRIES);
    } catch (error) {
      return failed(`It cannot be read as a zip: ${(error as Error).message}`);
    }
    this.listings.push(listing);
    if (listing.entries.length === 0) return failed("The zip is empty.");
    const inside = listing.entries.map((each) => ({
      entry: { ...each, path: `${entry.path}/${each.path}` },
      origin: { ...origin, ownPath: `${origin.ownPath}/${each.path}` },
    }));
    return this.unpack(inside, depth);
  }
}

function overLimit(limit: string): Refusal {
  return new Refusal(`The submission has over ${limit}, which is the limit.`);
}
