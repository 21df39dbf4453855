// The names in a class's zip, in the encodings that zip programs really write.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ZipFile } from "yazl";
import { openDownload } from "../../../src/classroom/intake/download.js";
import { listZip } from "../../../src/classroom/intake/entries.js";
import { folderWith } from "../../support/project.js";

const file = join(folderWith(), "class.zip");
const CENTRAL_HEADER = { size: 46, flags: 8 };

/** Each name is its bytes, one a character. yazl writes only UTF-8, so they are put in afterwards. */
async function zipOf(names: string[]) {
  const zip = new ZipFile();
  const standIns = names.map((name, i) => String.fromCharCode(65 + i).repeat(name.length));
  for (const standIn of standIns) zip.addBuffer(Buffer.from("let x;"), standIn);
  zip.end();
  const bytes = await buffer(zip.outputStream);
  const places = standIns.map((standIn) => bytes.lastIndexOf(standIn));
  for (const [i, at] of places.entries()) {
    bytes.write(names[i], at, "latin1");
    bytes.writeUInt16LE(0, at - CENTRAL_HEADER.size + CENTRAL_HEADER.flags);
  }
  writeFileSync(file, bytes);
  return file;
}

async function studentsIn(...names: string[]) {
  const download = await openDownload(await zipOf(names), "results");
  download.close();
  return Object.fromEntries(download.submissions.map(({ id, files }) => [id, files.length]));
}

const utf8 = (name: string) => Buffer.from(name).toString("latin1");

test("names in CP437, the format's default, are read", async () => {
  const names = ["Jos\x82/nim.ts", "Jos\x82/90\xF8.ts", "Jos\x8A/nim.ts", "M\x81ller\\nim.ts"];
  expect(await studentsIn(...names)).toEqual({ José: 2, Josè: 1, Müller: 1 });
});

test("names in UTF-8 are read though the zip does not say so, as from macOS", async () => {
  const names = ["Jose\u0301/nim.ts", "王芳/nim.ts"].map(utf8);
  expect(await studentsIn(...names)).toEqual({ José: 1, 王芳: 1 });
});

test("a student's own files may have names that cannot be read", async () => {
  expect(await studentsIn("s1/\xD7\xF7.ts", "s2/\xD7\xF7.ts")).toEqual({ s1: 1, s2: 1 });
});

test.each([
  ["GBK", "\xCD\xF5\xB7\xBC/nim.ts", "\xC0\xEE\xC4\xC8/nim.ts"],
  ["Windows-1252", "Jos\xE9/nim.ts", "Jos\xE8/nim.ts"],
  ["Shift JIS, with a backslash in a character", "\x94\\01/nim.ts", "\x95\\01/nim.ts"],
  [
    "GBK, in two sections with the same numbers",
    "\xD2\xBB/01/nim.ts",
    "\xB6\xFE/01/nim.ts",
    "\xB6\xFE/02/nim.ts",
  ],
])("students named in %s are not guessed at", async (_, ...names) => {
  await expect(studentsIn(...names)).rejects.toThrow("UTF-8");
});

test("folders that differ in any byte stay apart", async () => {
  const letter = fc.constantFrom("a", "c", "\x82", "\x82\\", "\xCD", "\xF5", "\xCD\\");
  const folder = fc.string({ unit: letter, minLength: 1, maxLength: 3 }).map((name) => `${name}x`);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(folder, { minLength: 2, maxLength: 12 }), async (folders) => {
      const listing = await listZip(await zipOf(folders.map((name) => `${name}/nim.ts`)), 100);
      listing.close();
      expect(new Set(listing.entries.map(({ path }) => path.split("/")[0])).size).toBe(
        folders.length,
      );
    }),
  );
});
