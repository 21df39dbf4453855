// Lists a folder or a zip in one form. No file is ever written under a name that a zip gives.
import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { openPromise, validateFileName } from "yauzl";
import { decodeText } from "../../course/code/text.js";
import { nameInZip } from "./zip-names.js";

export interface FileEntry {
  kind: "file";
  /** With forward slashes. */
  path: string;
  size: number;
  open(): Promise<Readable>;
}

/** Clutter is nobody's work, and a folder of it is one entry. What is unreadable may be work. */
interface PassedOver {
  kind: "clutter" | "unreadable";
  path: string;
  reason: string;
}

export type Entry = FileEntry | PassedOver;

export interface Listing {
  entries: Entry[];
  close(): void;
}

const CLUTTER = /^(\..*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;
const [UNIX_TYPE, UNIX_LINK] = [0o170000, 0o120000];
/** Well past the depth at which a submission is refused, and well short of the system's limits. */
const DEEPEST_WALK = 40;

const clutter = (path: string): Entry => ({
  kind: "clutter",
  path,
  reason: "It is made by a program, not by a student.",
});

const emptyFolder = (path: string): Entry => ({ kind: "clutter", path, reason: "It is empty." });

export const unreadable = (path: string, reason: string): Entry => ({
  kind: "unreadable",
  path,
  reason,
});

// A link could point at the reference answer, or at a classmate's.
const link = (path: string): Entry => unreadable(path, "It is a link, and links are not followed.");

export async function textOf(entry: FileEntry): Promise<string> {
  return decodeText(await buffer(await entry.open()));
}

/** `skip` is the folder for the results, which may lie among the students'. */
export function listFolder(root: string, skip?: string): Listing {
  function* walk(folder: string, prefix: string, depth: number): Generator<Entry> {
    const items = readdirSync(folder, { withFileTypes: true });
    if (items.length === 0 && depth > 0) yield emptyFolder(prefix);
    for (const item of items) {
      const [full, path] = [join(folder, item.name), prefix + item.name];
      if (full === skip) continue;
      try {
        if (CLUTTER.test(item.name)) yield clutter(item.isDirectory() ? `${path}/` : path);
        else if (item.isFile()) yield fileAt(full, path);
        else if (!item.isDirectory()) yield link(path);
        else if (depth < DEEPEST_WALK) yield* walk(full, `${path}/`, depth + 1);
        else yield unreadable(`${path}/`, "It is nested too deeply.");
      } catch (error) {
        yield unreadable(item.isDirectory() ? `${path}/` : path, (error as Error).message);
      }
    }
  }
  return { entries: [...walk(root, "", 0)], close() {} };
}

function fileAt(full: string, path: string): Entry {
  return {
    kind: "file",
    path,
    size: statSync(full).size,
    open: async () => createReadStream(full),
  };
}

/** Throws if the file is no zip, or has more than `maxEntries`. */
export async function listZip(file: string, maxEntries: number): Promise<Listing> {
  // Left to decode names itself, yauzl would refuse a whole zip for one bad name.
  const zip = await openPromise(file, { autoClose: false, decodeStrings: false });
  const entries: Entry[] = [];
  const [cluttered, folders, parents] = [new Set<string>(), new Set<string>(), new Set<string>()];
  try {
    if (zip.entryCount > maxEntries) {
      throw new Error(`it has over ${maxEntries.toLocaleString("en")} files, which is the limit`);
    }
    for await (const entry of zip.eachEntry()) {
      const path = nameInZip(entry).replace(/^(\.\/)+/, "");
      const parts = path.split("/");
      const cut = parts.findIndex((part) => CLUTTER.test(part)) + 1;
      parents.add(path.slice(0, path.lastIndexOf("/", path.length - 2) + 1));
      if (validateFileName(path) !== null) {
        entries.push(unreadable(path, "Its name points outside the zip."));
      } else if (cut > 0) {
        cluttered.add(parts.slice(0, cut).join("/") + (cut < parts.length ? "/" : ""));
      } else if (((entry.externalFileAttributes >>> 16) & UNIX_TYPE) === UNIX_LINK) {
        entries.push(link(path));
      } else if (!entry.canDecodeFileData()) {
        entries.push(unreadable(path, "It has a password, or is compressed in an unusual way."));
      } else if (parts.at(-1) === "") {
        folders.add(path);
      } else {
        const open = (): Promise<Readable> => zip.openReadStreamPromise(entry);
        entries.push({ kind: "file", path, size: entry.uncompressedSize, open });
      }
    }
  } catch (error) {
    zip.close();
    throw error;
  }
  const empty = [...folders].filter((folder) => !parents.has(folder)).map(emptyFolder);
  return { entries: entries.concat([...cluttered].map(clutter), empty), close: () => zip.close() };
}
