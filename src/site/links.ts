// Where a notebook's links and images lead once it is a page. What has no place in the site gets
// no address, so that no link is dead and no image needs the network.
import { readFileSync } from "node:fs";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { unescape } from "node:querystring";
import { joined, type Cell } from "../course/ipynb.js";
import { isPublic, type Page } from "./course.js";

export interface Links {
  link(target: string): string | undefined;
  image(target: string, cell: Cell): string | undefined;
}

const IMAGE_TYPES: Record<string, string> = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
};

export function hrefOf(page: Page): string {
  return encodeURIComponent(page.file);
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

/** An image is embedded by address, in which form even an SVG can run no script. */
export function imageIn(data: Record<string, unknown>): string | undefined {
  const type = Object.values(IMAGE_TYPES).find((each) => each in data);
  if (!type) return undefined;
  const content = joined(data[type]);
  if (type !== "image/svg+xml" || !content.includes("<")) return `data:${type};base64,${content}`;
  // Unlike base 64, this compresses well on its way from a server.
  return `data:${type},${content.replaceAll(/[%#\n]/g, encodeURIComponent)}`;
}
