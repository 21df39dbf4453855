import { findCourseRoot } from "../grading/exercise.js";
import { NoJupyterLab } from "../notebook/lab/install.js";
import { runLab, type LabOptions } from "../notebook/lab/lab.js";
import { choosePort } from "../notebook/lab/loopback.js";

export async function lab(options: LabOptions): Promise<void> {
  const courseRoot = findCourseRoot(".");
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

function announce(news: string): (url: string) => void {
  return (url) => {
    console.error(`\n${news} Press Ctrl-C to stop it.\n`);
    console.log(url);
  };
}
