// One storage for all the pages of a folder on disk: that of assets/shelf.html, in a hidden frame.
import { expose, proxy, windowEndpoint, wrap } from "comlink";
import { ownShelf, type Shelf } from "./shelf.js";

let borrowed: Promise<Shelf> | undefined;

export function borrowShelf(): Promise<Shelf> {
  return (borrowed ??= new Promise((resolve) => {
    const frame = document.createElement("iframe");
    frame.addEventListener("load", () => {
      const lent = wrap<Shelf>(windowEndpoint(frame.contentWindow!));
      resolve({
        read: () => lent.read(),
        write: (...entry) => lent.write(...entry),
        follow: (onChange) => lent.follow(proxy(onChange)),
      });
    });
    document.body.append(Object.assign(frame, { src: "assets/shelf.html", hidden: true }));
  }));
}

// Only on disk: on a server, any other site could put this file in a frame.
if (location.protocol === "file:" && location.pathname.endsWith("/assets/shelf.html"))
  expose(ownShelf, windowEndpoint(parent));
