// `backtrack site`: the lectures and statements as pages that need no server and no network.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../package-root.js";
import { readCourse, type Page } from "./course.js";
import { indexPage } from "./pages/index-page.js";
import { notebookPage } from "./pages/notebook-page.js";
import { writeSite } from "./write-site.js";

/** The styles, fonts and scripts, which the build makes from `browser/`. */
const ASSETS = join(packageRoot, "dist", "site-assets");

/** Returns the pages that it wrote. A `notice` stands at the top of each. */
export function exportSite(courseRoot: string, folder: string, notice?: string): Page[] {
  const site = { courseRoot, pages: readCourse(courseRoot), notice };
  const files = new Map<string, string | Buffer>([["index.html", indexPage(site)]]);
  for (const page of site.pages) files.set(page.file, notebookPage(site, page));
  for (const name of readdirSync(ASSETS))
    files.set(`assets/${name}`, readFileSync(join(ASSETS, name)));
  writeSite(folder, files);
  return site.pages;
}
