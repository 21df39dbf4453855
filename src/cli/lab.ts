import { resolve } from "node:path";
import { findCourseRoot } from "../grading/exercise.js";
import { NoJupyterLab } from "../notebook/lab/install.js";
import { runLab, type LabOptions } from "../notebook/lab/lab.js";
import { choosePort } from "../notebook/lab/loopback.js";
import { isInstalled, PACKAGE_NAME, packageRoot } from "../package-root.js";

export async function lab(options: LabOptions): Promise<void> {
  const courseRoot = await editableCopy();
  try {
    await runLab(courseRoot, options, announce("The course is running at this address."));
  } catch (error) {
    if (!(error instanceof NoJupyterLab)) throw error;
    const notice = error.message;
    console.error(notice);
    const { serveSite } = await import("../notebook/lab/serve-site.js");
    await serveSite(
      courseRoot,
      { ...options, port: await choosePort(options.port), notice },
      announce(
        "Until then, read the course at this address. Its steppers work, and so does\n" +
          "`npx backtrack check` in a terminal, but its cells do not run.",
      ),
    );
  }
}

/** Work saved inside an installed package would be lost at its next update. */
async function editableCopy(): Promise<string> {
  const found = findCourseRoot(".");
  if (!isInstalled || found !== resolve(packageRoot)) return found;
  const folder = resolve(PACKAGE_NAME);
  console.error(`There is no working copy here, so your work goes into ${folder}.`);
  if (findCourseRoot(folder) !== folder)
    await (await import("../handout/init.js")).initCopy(found, folder, {});
  return folder;
}

function announce(news: string): (url: string) => void {
  return (url) => {
    console.error(`\n${news} Press Ctrl-C to stop it.\n`);
    console.log(url);
  };
}
