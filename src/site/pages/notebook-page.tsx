// A lecture or a statement, with its contents beside it and its neighbours below.
import type { JSX } from "preact";
import type { Page } from "../course.js";
import { hrefOf, linksFrom, listingId } from "../links.js";
import { Prose, type Heading } from "../markdown.js";
import { cellView, Code } from "./cells.js";
import { COURSE_NAME, framed, numberOf, type Site } from "./frame.js";

export function notebookPage(site: Site, page: Page): string {
  const prose = new Prose(linksFrom(page, site.pages, site.courseRoot));
  const cells = page.cells.map((cell) => cellView(cell, prose));
  const listings = listingsOf(page, prose);
  const at = site.pages.indexOf(page);
  return framed(
    site,
    page,
    `${page.title} · ${labelOf(page)} · ${COURSE_NAME}`,
    <div class="columns">
      <Contents headings={prose.headings.filter(({ level }) => level === 2 || level === 3)} />
      <main id="content" tabindex={-1}>
        <p class="saved">
          {page.kind === "lecture"
            ? "The charts here are live; the cells show saved results."
            : "You answer and check this homework in your own copy."}{" "}
          <a href="index.html#run">Run it yourself</a>
        </p>
        {!prose.headings.some(({ level }) => level === 1) && <h1>{page.title}</h1>}
        {cells}
        {listings}
        <nav class="neighbours" aria-label="Previous and next">
          <Neighbour rel="prev" page={site.pages[at - 1]} />
          <Neighbour rel="next" page={site.pages[at + 1]} />
        </nav>
      </main>
    </div>,
  );
}

function labelOf(page: Page): string {
  return page.kind === "lecture" ? `Lecture ${numberOf(page)}` : "Homework";
}

function listingsOf({ listings }: Page, prose: Prose): JSX.Element | null {
  if (listings.size === 0) return null;
  const title = "The files that you start from";
  return (
    <section class="prose">
      <h2 id={prose.addHeading(title, 2)}>{title}</h2>
      {[...listings].map(([name, source]) => (
        <>
          <h3 id={listingId(name)}>
            <code>{name}</code>
          </h3>
          <Code source={source} />
        </>
      ))}
    </section>
  );
}

function Contents({ headings }: { headings: Heading[] }): JSX.Element | null {
  if (headings.length === 0) return null;
  return (
    <nav class="contents" aria-label="On this page">
      <details>
        <summary>On this page</summary>
        <ol>
          {headings.map(({ id, level, text }) => (
            <li class={`level-${level}`}>
              <a href={`#${encodeURIComponent(id)}`}>{text}</a>
            </li>
          ))}
        </ol>
      </details>
    </nav>
  );
}

function Neighbour({ rel, page }: { rel: "prev" | "next"; page?: Page }): JSX.Element | null {
  if (!page) return null;
  return (
    <a rel={rel} href={hrefOf(page)}>
      <span>{rel === "prev" ? `← ${labelOf(page)}` : `${labelOf(page)} →`}</span> {page.title}
    </a>
  );
}
