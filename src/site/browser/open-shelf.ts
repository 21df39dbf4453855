import { load } from "./load.js";
import { ownShelf, type Shelf } from "./shelf.js";

/** Firefox gives each file on disk a storage of its own, so there all pages borrow one file's. */
export async function openShelf(): Promise<Shelf> {
  if (location.protocol !== "file:" || !navigator.userAgent.includes("Firefox")) return ownShelf;
  const { borrowShelf } = await load<typeof import("./shared-shelf.js")>("shared-shelf");
  return borrowShelf();
}
