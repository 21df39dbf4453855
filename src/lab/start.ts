// `backtrack lab`: the course in JupyterLab or, where there is none, as the site.
import { resolve } from "node:path";
import { takeTurn } from "../course/disk/take-turn.js";
import { findCourseRoot } from "../course/exercise.js";
import { isInstalled, packageRoot } from "../course/package-root.js";
import { PACKAGE_NAME } from "../course/package-name.js";
import { NoJupyterLab } from "./install.js";
import { runLab } from "./lab.js";
import type { LabOptions } from "./loopback.js";
import { usualPort } from "./site-port.js";

const WORK_ON_SITE =
  "\nYou have also used this course without JupyterLab. That work is still in your browser.\n" +
  "To see it, or to download it, run: npm start -- --site";

/** Calls `onReady` with the address to open, and returns when the course has been stopped. */
export async function startCourse(
  options: LabOptions & { site?: boolean },
  onReady: (url: string, edition: "jupyter" | "site") => void,
): Promise<void> {
  const found = findCourseRoot(".");
  // Work saved inside an installed package would be lost at its next update.
  const needsCopy = isInstalled && found === resolve(packageRoot);
  const courseRoot = needsCopy ? resolve(PACKAGE_NAME) : found;
  // The turn lasts until the port is taken, so that a second start chooses another.
  const endTurn = await takeTurn(courseRoot);
  const announce = (edition: "jupyter" | "site") => (url: string) => {
    endTurn();
    onReady(url, edition);
  };
  async function serve(advice?: string): Promise<void> {
    const { serveSite } = await import("./serve-site.js");
    await serveSite(courseRoot, { ...options, advice }, announce("site"));
  }
  try {
    if (needsCopy) await makeCopy(found, courseRoot);
    if (options.site) return await serve();
    await runLab(courseRoot, options, (url) => {
      if (usualPort(courseRoot)) console.error(WORK_ON_SITE);
      announce("jupyter")(url);
    });
  } catch (error) {
    if (!(error instanceof NoJupyterLab)) throw error;
    console.error(error.message);
    await serve(error.message);
  } finally {
    endTurn();
  }
}

async function makeCopy(from: string, folder: string): Promise<void> {
  console.error(`There is no working copy here, so your work goes into ${folder}.`);
  if (findCourseRoot(folder) !== folder)
    await (await import("../course/copies/init.js")).initCopy(from, folder, {});
}
