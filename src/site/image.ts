// The pictures that a page may hold.
import { joined } from "../cells/outputs.js";

export const IMAGE_TYPES: Record<string, string> = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
};

/** An image is embedded by address, in which form even an SVG can run no script. */
export function imageIn(data: Record<string, unknown>): string | undefined {
  const type = Object.values(IMAGE_TYPES).find((each) => each in data);
  if (!type) return undefined;
  const content = joined(data[type]);
  if (type !== "image/svg+xml" || !content.includes("<")) return `data:${type};base64,${content}`;
  // Unlike base 64, this compresses well on its way from a server.
  return `data:${type},${content.replaceAll(/[%#\n]/g, encodeURIComponent)}`;
}
