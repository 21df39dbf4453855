// The project with which `npx vitest run exercises/…` works in a folder of any name.
import type { ViteUserConfig } from "vitest/config";
import { vitestSettings } from "./judge/node/run/vitest-settings.js";

export function autograderProject(courseRoot: string): ViteUserConfig {
  const { paths, resolve, test } = vitestSettings(courseRoot);
  process.once("exit", () => paths.close());
  return { root: test.root, resolve, test: { name: "autograders", ...test } };
}
