// Where a notebook's links and images lead once it is a page. What has no place in the site gets
// no address, so that no link is dead and no image needs the network.
import { readFileSync } from "node:fs";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { unescape } from "node:querystring";
import type { Cell } from "../course/ipynb.js";
import { isPublic, type Page } from "./course.js";
import { IMAGE_TYPES, imageIn } from "./image.js";

export interface Links {
  link(target: string): string | undefined;
  image(target: string, cell: Cell): string | undefined;
}

export function hrefOf(page: Page): string {
  return encodeURIComponent(page.file);
}

/** JupyterLab's form of a link to a cell. Its links to headings fail until a notebook is open. */
export function cellAnchor({ id }: Cell): string {
  return `cell-id=${id}`;
}

export function listingId(name: string): string {
  return `file-${name}`;
}

export function linksFrom(page: Page, pages: readonly Page[], courseRoot: string): Links {
  const pathOf = (target: string): string =>
    resolve(dirname(page.source), unescape(target).replaceAll("\0", ""));
  const folders = [
    join(courseRoot, "notebooks"),
    join(courseRoot, "docs"),
    ...pages.map(({ source }) => dirname(source)),
  ];
  const isReleased = (path: string): boolean =>
    folders.some((folder) => path.startsWith(resolve(folder) + sep)) && isPublic(courseRoot, path);
  return {
    link(target) {
      if (/^(https?:|mailto:|#)/i.test(target)) return target;
      const [name, heading] = target.split("#");
      const path = pathOf(name);
      for (const other of pages) {
        if (other.source === path) return hrefOf(other) + (heading ? `#${heading}` : "");
        const beside = relative(dirname(other.source), path);
        if (other.listings.has(beside)) return `${hrefOf(other)}#${listingId(beside)}`;
      }
      return undefined;
    },
    image(target, cell) {
      if (target.startsWith("data:image/")) return target;
      const attached = cell.attachments?.[unescape(target.replace(/^attachment:/, ""))];
      if (attached) return imageIn(attached);
      const path = pathOf(target);
      const type = IMAGE_TYPES[extname(path).toLowerCase()];
      if (!type || !isReleased(path)) return undefined;
      return `data:${type};base64,${readFileSync(path, "base64")}`;
    },
  };
}
