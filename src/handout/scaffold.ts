// `backtrack new`: an exercise's two folders, filled from a small exercise that works.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isInstalled, packageRoot } from "../package-root.js";
import { UserError } from "../user-error.js";
import { filesMatching, writeFile } from "./files.js";

/** Returns the paths that it wrote. */
export function scaffold(courseRoot: string, id: string, lecture: number): string[] {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(id) || id.length > 40) {
    throw new UserError(
      "An id is up to 40 lower-case letters, digits and hyphens, such as knights-tour.",
    );
  }
  const isOwnCopy = !isInstalled || courseRoot !== resolve(packageRoot);
  if (!isOwnCopy || !existsSync(join(courseRoot, "solutions/seed.txt"))) {
    throw new UserError("Run this in an instructor's copy, which `init --instructor` makes.");
  }
  const taken = ["exercises", "solutions"].find((part) => existsSync(join(courseRoot, part, id)));
  if (taken) throw new UserError(`${taken}/${id} exists already.`);
  const title = id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
  const fill = (text: string): string =>
    text
      .replaceAll("__id__", id)
      .replaceAll("__title__", title)
      .replace('"__lecture__"', String(lecture));
  return [...filesMatching(join(packageRoot, "templates/exercise"), ["**"])].map(
    ([name, bytes]) => {
      const path = fill(
        name.replace(/^public/, "exercises/__id__").replace(/^hidden/, "solutions/__id__"),
      );
      writeFile(join(courseRoot, path), Buffer.from(fill(String(bytes))));
      return path;
    },
  );
}
