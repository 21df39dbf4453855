import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { isScript } from "./write-together.js";

/** The same files always give the same bytes. */
export function zipOf(files: Iterable<[name: string, content: string | Buffer]>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of files) {
    const bytes = Buffer.from(content);
    const mode = isScript(bytes) ? 0o100755 : 0o100644;
    // Stored, since yazl would compress thousands of files at once, each with a buffer of its own.
    const options = { mode, compress: false, mtime: new Date(2000, 0), forceDosTimestamp: true };
    zip.addBuffer(bytes, name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}
