// The list of a page's sections: open where it has a column to itself, and marking the reader's place.

/** The width from which site.css gives the list its column. */
const hasColumn = matchMedia("(min-width: 1120px)");

export function followContents(list: HTMLDetailsElement | null): void {
  if (!list) return;
  const fold = (): void => void (list.open = hasColumn.matches);
  hasColumn.addEventListener("change", fold);
  fold();

  const links = [...list.querySelectorAll("a")];
  const headings = links.map(({ hash }) =>
    document.getElementById(decodeURIComponent(hash.slice(1))),
  );
  const mark = (): void => {
    const current = headings.findLastIndex(
      (heading) => heading!.getBoundingClientRect().top < innerHeight / 3,
    );
    links.forEach((link, i) => link.setAttribute("aria-current", String(i === current)));
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}
