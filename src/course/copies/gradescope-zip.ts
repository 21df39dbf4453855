// The autograder zip for Gradescope: a copy of the course with only the assignment's exercises.
import { join, posix } from "node:path";
import { requireHiddenTests, type Exercise } from "../exercise.js";
import { autograderFiles, supportFiles } from "../exercise-files.js";
import { zipOf } from "../disk/zip.js";
import { packageRoot } from "../package-root.js";
import { PACKAGE_NAME } from "../package-name.js";
import { filesMatching, jsonFile, readFiles } from "./files.js";
import { exerciseFiles } from "./material.js";
import { SEED } from "./seed.js";
import { vendorPackage } from "./vendor.js";

export async function gradescopeZip(exercises: readonly Exercise[]): Promise<Buffer> {
  requireHiddenTests(exercises);
  const [{ courseRoot }] = exercises;
  const folders = exercises.map(({ id }) => `solutions/${id}/**`);
  const support = exercises.flatMap((exercise) =>
    [...supportFiles(exercise).keys()].map((name) => posix.join("exercises", exercise.id, name)),
  );
  const imported = exercises.flatMap(autograderFiles);
  const { path, bytes } = await vendorPackage(new Map());
  const dependencies = { [PACKAGE_NAME]: `file:${path}` };
  return zipOf(
    new Map([
      ...filesMatching(join(packageRoot, "templates/gradescope"), ["*"]),
      ["package.json", jsonFile({ private: true, type: "module", dependencies })],
      [path, bytes],
      ...filesMatching(courseRoot, [...folders, SEED]),
      ...exercises.flatMap((exercise) => [...exerciseFiles(exercise)]),
      // The tests are those that `grade` would run here, whether or not they have been issued.
      ...readFiles(courseRoot, [...imported, ...support]),
    ]),
  );
}
