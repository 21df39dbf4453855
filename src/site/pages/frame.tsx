// What every page has: its head, the bar with the list of pages, and any notice.
import type { ComponentChildren, JSX } from "preact";
import { render } from "preact-render-to-string";
import type { Page } from "../course.js";
import { hrefOf } from "../links.js";

export interface Site {
  courseRoot: string;
  pages: Page[];
  /** Why the reader has these pages in place of live notebooks, and what to do about it. */
  notice?: string;
}

export const COURSE_NAME = "Backtracking";

// Some browsers do not count a page's neighbours on disk as 'self'. Workers are made from Blobs,
// and inherit this policy: the reader's code may be evaluated there, and cannot reach the network.
const POLICY =
  "default-src 'none'; script-src 'self' file: blob: 'unsafe-eval'; worker-src blob:; frame-src file:; " +
  "style-src 'self' file: 'unsafe-inline'; " +
  "font-src 'self' file:; img-src 'self' file: data:; base-uri 'none'; form-action 'none'";

export function numberOf({ lecture }: Page): string {
  return String(lecture).padStart(2, "0");
}

export function framed(
  site: Site,
  current: Page | undefined,
  title: string,
  body: ComponentChildren,
): string {
  const html = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <link rel="icon" href="assets/icon.svg" />
        <link rel="stylesheet" href="assets/site.css" />
        {/* Not deferred: it sets the reader's theme before anything is painted. */}
        <script src="assets/site.js" />
      </head>
      <body>
        <a class="skip" href="#content">
          Skip to the content
        </a>
        <header class="bar">
          <a class="home" href="index.html">
            <img src="assets/icon.svg" alt="" width={26} height={26} />
            {COURSE_NAME}
          </a>
          <button type="button" data-action="show-work" aria-label="Your work">
            Work
          </button>
          <button type="button" popovertarget="pages">
            Course
          </button>
          <PageList pages={site.pages} current={current} />
          <button type="button" class="theme" aria-label="Dark theme" aria-pressed="false" />
        </header>
        {site.notice && (
          <details class="notice" open={!current}>
            <summary>JupyterLab is missing, so cells cannot run. How to get live cells</summary>
            <pre>
              {site.notice
                .split(/(https:\S+)/)
                .map((part, i) => (i % 2 ? <a href={part}>{part}</a> : part))}
            </pre>
          </details>
        )}
        {body}
        <aside class="floating" aria-label="Status">
          <div class="storage" />
          <button type="button" data-action="stop" aria-keyshortcuts="Escape" hidden>
            Stop
          </button>
        </aside>
      </body>
    </html>
  );
  return `<!doctype html>\n${render(html)}\n`;
}

function PageList({ pages, current }: { pages: Page[]; current?: Page }): JSX.Element {
  return (
    <nav id="pages" popover="auto" aria-label="Course">
      <ol>
        {pages.map((page) => (
          <li class={page.kind}>
            <a href={hrefOf(page)} aria-current={page === current ? "page" : undefined}>
              <span>{page.kind === "lecture" ? numberOf(page) : "Homework"}</span> {page.title}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
