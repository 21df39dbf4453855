// Progress over the course, as it is for a new reader. live/homework fills in what is stored.
import type { JSX } from "preact";

export const NOT_STARTED = "Not started";

export function summaryOf(complete: number, all: number): string {
  return `${complete} of ${all} complete. This counts the public tests, as last run in this browser. It is not your grade.`;
}

export function Progress({
  homework,
}: {
  homework: { id: string; title: string; href: string }[];
}): JSX.Element {
  return (
    <section class="progress">
      <h2 id="progress">Your homework</h2>
      <p>{summaryOf(0, homework.length)}</p>
      <ol>
        {homework.map(({ id, title, href }) => (
          <li data-id={id}>
            <a href={href}>{title}</a>
            <span class="standing">{NOT_STARTED}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
