// A zip's names are in CP437 unless it says UTF-8. But macOS writes UTF-8 without saying so, and
// Windows writes the computer's own encoding, such as GBK, and does not say which.
import { isUtf8 } from "node:buffer";
import { getFileNameLowLevel, type Entry } from "yauzl";

const UTF8_NAMES = 0x800;
const UNKNOWN = "\uFFFD";
/** Words in Latin letters. Read as CP437, other encodings give symbols, or runs of accents. */
const LATIN_WORDS = /^(?=.*[A-Za-z])(?!.*[^ -~]{3})[ -~À-ÖØ-öø-ÿ]+$/;

/** A part that cannot be read has U+FFFD in it, and still differs from every other part. */
export function nameInZip({ fileNameRaw, extraFields, generalPurposeBitFlag }: Entry): string {
  const name = getFileNameLowLevel(UTF8_NAMES, fileNameRaw, extraFields, false);
  if (!name.includes(UNKNOWN)) return name;
  const mayBeCp437 = (generalPurposeBitFlag & UTF8_NAMES) === 0;
  // Each part is read alone, so that a folder has one name whatever is in it. In GBK and Shift JIS,
  // a backslash after a high byte may be half of a character, and so ends no part.
  return fileNameRaw
    .toString("latin1")
    .split(/\/|(?<![\x80-\xFF])\\/)
    .map((part) => partOfName(Buffer.from(part, "latin1"), mayBeCp437))
    .join("/");
}

function partOfName(bytes: Buffer, mayBeCp437: boolean): string {
  if (!bytes.includes("\\")) {
    if (isUtf8(bytes)) return bytes.toString();
    const inCp437 = getFileNameLowLevel(0, bytes, [], true);
    if (mayBeCp437 && LATIN_WORDS.test(inCp437)) return inCp437;
  }
  return bytes
    .toString("latin1")
    .replaceAll(/[\\\x80-\xFF]/g, (byte) => UNKNOWN + byte.charCodeAt(0).toString(16));
}
