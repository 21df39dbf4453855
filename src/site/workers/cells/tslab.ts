// What a browser's cell gets from `import { display } from "tslab"`. tslab's own needs its server.
import { display as send } from "../../../cells/display.js";

const TYPES = {
  text: "text/plain",
  html: "text/html",
  markdown: "text/markdown",
  latex: "text/latex",
  javascript: "text/javascript",
  svg: "image/svg+xml",
  png: "image/png",
  jpeg: "image/jpeg",
  gif: "image/gif",
  pdf: "application/pdf",
};

function raw(type: string, content: string | Uint8Array): void {
  send({ [type]: content instanceof Uint8Array ? base64(content) : content });
}

function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

const methods = Object.entries(TYPES).map(([name, type]) => [name, raw.bind(undefined, type)]);

export const tslab = {
  display: { ...Object.fromEntries(methods), raw },
  newDisplay(): never {
    throw new Error("newDisplay needs Node, so it runs only in JupyterLab. Use display.");
  },
};
