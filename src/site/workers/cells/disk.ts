// The files that the type checker sees in a browser. scripts/types-worker.js lays them out.
import type ts from "../../../cells/types/typescript.cjs";

export const COURSE_FOLDER = "/course";
export const NOTEBOOK_FOLDER = "/notebook";

/** Text, by full path. */
export const disk = new Map<string, string>();

const unwatched = (): ts.FileWatcher => ({ close() {} });

export const system: ts.System = {
  args: [],
  newLine: "\n",
  useCaseSensitiveFileNames: true,
  readFile: (path) => disk.get(path),
  fileExists: (path) => disk.has(path),
  directoryExists: (path) => [...disk.keys()].some((file) => file.startsWith(path)),
  getCurrentDirectory: () => NOTEBOOK_FOLDER,
  getExecutingFilePath: () => "/lib/typescript.js",
  resolvePath: (path) => path,
  getDirectories: () => [],
  readDirectory: () => [],
  watchFile: unwatched,
  watchDirectory: unwatched,
  // The checker never writes.
  write() {},
  writeFile() {},
  createDirectory() {},
  exit() {},
};
