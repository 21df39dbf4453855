// The settings of `npx vitest run exercises/…`.
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

// Node finds the package, because Vite cannot from a folder such as "C# course".
const library = pathToFileURL(createRequire(import.meta.url).resolve("backtracking-course"));
const { autograderProject } = await import(new URL("plain-vitest.js", library).href);

export default autograderProject(fileURLToPath(new URL(".", import.meta.url)));
