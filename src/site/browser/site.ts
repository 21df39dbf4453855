// The script of every page. It is small: vega is fetched only when a chart comes near the screen.
import { awaitSearch } from "./await-search.js";
import { offerConnectFour } from "./connect-four.js";
import { followContents } from "./contents.js";
import { awaitFirstUse, awaitWork } from "./first-use.js";
import { offerThemes, restoreTheme } from "./theme.js";

let vega: Promise<void> | undefined;

function loadVega(): Promise<void> {
  // A classic script, as a browser will not load a module from file://.
  return (vega ??= new Promise((onload, onerror) => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src: "assets/charts.js", onload, onerror }));
  }));
}

function drawWhenNear(figure: HTMLElement): void {
  const observer = new IntersectionObserver(
    async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      await loadVega();
      await window.bringToLife(figure);
    },
    { rootMargin: "600px 0px" },
  );
  observer.observe(figure);
}

/**
 * Makes each block that is wider than its place a stop for Tab, so that arrow keys scroll it. The
 * style sheet says "Scroll sideways" above such a block.
 */
function offerScrolling(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  // A formula grows when its fonts arrive, and the block around it does not.
  void document.fonts.ready.then(() => {
    for (const block of document.querySelectorAll("pre, .table, .katex-display"))
      observer.observe(block);
  });
}

document.documentElement.classList.add("scripted");
// An iPhone zooms in on small text that takes the focus. This stops that, and there leaves pinching.
if (CSS.supports("-webkit-touch-callout", "none"))
  document.querySelector<HTMLMetaElement>("[name=viewport]")!.content += ", maximum-scale=1";
restoreTheme();
document.addEventListener("DOMContentLoaded", () => {
  offerThemes(document.querySelector(".theme")!);
  followContents(document.querySelector(".contents details"));
  offerScrolling();
  awaitSearch(document.querySelector(".search")!);
  document.querySelectorAll<HTMLElement>(".connect-four").forEach(offerConnectFour);
  awaitFirstUse();
  void awaitWork();
  for (const figure of document.querySelectorAll<HTMLElement>(".chart:has(script)"))
    drawWhenNear(figure);
});
