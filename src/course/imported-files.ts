import { build } from "esbuild";
import { autograderFile, type Exercise } from "./exercise.js";

/** The autograder and every file of the course that it imports, from the course's folder. */
export async function importedFiles(exercise: Exercise): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [autograderFile(exercise)],
    absWorkingDir: exercise.courseRoot,
    bundle: true,
    packages: "external",
    format: "esm",
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  return Object.keys(metafile.inputs).map((path) => path.replace(/ with \{.*/, ""));
}
