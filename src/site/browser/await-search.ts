// Fetches the search script and its index when the searchbox first gets the focus.
import { complain } from "./complain.js";
import { load } from "./load.js";

/** What live/search/search.tsx offers. */
interface Search {
  startSearch(area: HTMLElement): Promise<void>;
}

export function awaitSearch(area: HTMLElement): void {
  const box = area.querySelector("input")!;
  let starting: Promise<void> | undefined;
  function start(): void {
    starting ??= Promise.all([load<Search>("search"), load("search-index")])
      .then(([{ startSearch }]) => startSearch(area))
      .catch((error) => {
        starting = undefined;
        complain(error);
      });
  }
  box.addEventListener("focus", start);
  // The reader may have come here before the page had finished loading.
  if (box === document.activeElement) start();
  document.addEventListener("keydown", (event) => {
    // On a Mac, an editor takes Control+K for itself.
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
}
