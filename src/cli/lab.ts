import { resolve } from "node:path";
import { findCourseRoot } from "../course/exercise.js";
import { NoJupyterLab } from "../lab/install.js";
import { runLab, type LabOptions } from "../lab/lab.js";
import { choosePort } from "../lab/loopback.js";
import { isInstalled, PACKAGE_NAME, packageRoot } from "../course/package-root.js";
import { takeTurn } from "../course/disk/take-turn.js";

/** PowerShell takes `npx` for npx.ps1, which Windows blocks. */
const NPX = process.platform === "win32" ? "npx.cmd" : "npx";

export async function lab(options: LabOptions): Promise<void> {
  const found = findCourseRoot(".");
  // Work saved inside an installed package would be lost at its next update.
  const needsCopy = isInstalled && found === resolve(packageRoot);
  const courseRoot = needsCopy ? resolve(PACKAGE_NAME) : found;
  // The turn lasts until the port is taken, so that a second start chooses another.
  const endTurn = await takeTurn(courseRoot);
  const announce = (news: string) => (url: string) => {
    endTurn();
    console.error(`\n${news} Press Ctrl-C to stop it.\n`);
    console.log(url);
  };
  try {
    if (needsCopy) await makeCopy(found, courseRoot);
    await runLab(courseRoot, options, announce("The course is running at this address."));
  } catch (error) {
    if (!(error instanceof NoJupyterLab)) throw error;
    const notice = error.message;
    console.error(notice);
    const { serveSite } = await import("../lab/serve-site.js");
    await serveSite(
      courseRoot,
      { ...options, port: await choosePort(options.port), notice },
      announce(
        "Until then, read the course at this address. Its steppers work, and so does\n" +
          `\`${NPX} backtrack check\` in a terminal, but its cells do not run.`,
      ),
    );
  } finally {
    endTurn();
  }
}

async function makeCopy(from: string, folder: string): Promise<void> {
  console.error(`There is no working copy here, so your work goes into ${folder}.`);
  if (findCourseRoot(folder) !== folder)
    await (await import("../course/copies/init.js")).initCopy(from, folder, {});
}
