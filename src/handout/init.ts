// `backtrack init`: a working copy that starts with `npm start`, for a student or an instructor.
import { existsSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import * as v from "valibot";
import { PACKAGE_NAME, packageRoot } from "../package-root.js";
import { readJson } from "../read-json.js";
import { UserError } from "../user-error.js";
import { copyScripts } from "./copy-scripts.js";
import { filesMatching, jsonFile, writeFile, type Files } from "./files.js";
import { materialOf, type Material, type Release } from "./material.js";
import { readCopyRecord, refresh, type Changes } from "./refresh.js";
import { vendorPackage } from "./vendor.js";

export interface InitOptions extends Release {
  instructor?: boolean;
}

/** What the package brings besides the program, so that a copy can make further copies. */
const FOR_STUDENTS = ["docs/**", "templates/{copy,student}/**"];
const FOR_INSTRUCTORS = ["docs/**", "templates/**", ".github/workflows/{grade,pages}.yml"];

const hasSolutions = (folder: string): boolean => existsSync(join(folder, "solutions"));

/** `from` is the copy, the clone or the package whose lectures and exercises are handed out. */
export async function initCopy(
  from: string,
  folder: string,
  options: InitOptions,
): Promise<Material & Changes> {
  const { instructor = false, through, named } = options;
  const source = from === folder ? resolve(packageRoot) : from;
  checkPlaces(source, folder, instructor);
  // What a student's copy or package holds has all been released.
  const earlier = hasSolutions(source) ? readCopyRecord(folder).release : {};
  const release = {
    through: through ?? earlier.through,
    named: named ? [...new Set([...(earlier.named ?? []), ...named])] : earlier.named,
  };
  const material = materialOf(source, release, instructor);
  const extras = filesMatching(packageRoot, instructor ? FOR_INSTRUCTORS : FOR_STUDENTS);
  const vendored = await vendorPackage(new Map([...material.files, ...extras]));
  const manifest = manifestFor(folder, vendored.path);
  const files: Files = new Map([
    ...material.files,
    ...[...extras].filter(([path]) => !path.startsWith("templates/")),
    ...templates("copy"),
    ...templates(instructor ? "instructor" : "student"),
    [vendored.path, vendored.bytes],
  ]);
  // An instructor's copy may hold the only copy of an exercise that came from an earlier one.
  const mayRemove = (name: string): boolean => !instructor || name.startsWith("vendor/");
  const changes = refresh(folder, files, release, mayRemove);
  writeFile(join(folder, "package.json"), manifest);
  return { ...material, ...changes };
}

function checkPlaces(source: string, folder: string, instructor: boolean): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(`${folder} is a file, not a folder.`);
  }
  if (source === folder || resolve(packageRoot) === folder) {
    throw new UserError(`${folder} is the course itself. Name another folder for the copy.`);
  }
  if (instructor && !hasSolutions(source)) {
    throw new UserError(
      "An instructor's copy cannot be made from a student's: it has no solutions.",
    );
  }
  const way = relative(folder, packageRoot);
  const holdsPackage = !way.startsWith("..") && !isAbsolute(way);
  if (!instructor && (hasSolutions(folder) || (holdsPackage && hasSolutions(packageRoot)))) {
    throw new UserError(
      `${folder} holds the solutions, so it cannot be a student's copy. ` +
        "Name another folder, or add --instructor.",
    );
  }
}

/** npm leaves .gitignore and .npmrc out of a package, so their templates spell out the dot. */
function templates(kind: string): Files {
  const files = filesMatching(join(packageRoot, "templates", kind), ["**"]);
  return new Map([...files].map(([name, bytes]) => [name.replace(/^dot-/, "."), bytes]));
}

/** The owner may have added packages of their own, so only the course's entry is replaced. */
function manifestFor(folder: string, tarball: string): Buffer {
  const entries = v.optional(v.record(v.string(), v.string()));
  const schema = v.looseObject({ scripts: entries, dependencies: entries });
  const own = readJson(join(folder, "package.json"), schema) ?? {};
  return jsonFile({
    name: "my-backtracking",
    private: true,
    type: "module",
    ...own,
    scripts: copyScripts(own.scripts),
    dependencies: { ...own.dependencies, [PACKAGE_NAME]: `file:${tarball}` },
  });
}
