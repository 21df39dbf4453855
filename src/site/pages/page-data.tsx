// A value that a page hands to its script, which reads it with `pageData` in browser/load.ts.
import type { JSX } from "preact";

export function PageData({ name, value }: { name: string; value: unknown }): JSX.Element {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return (
    <script type="application/json" data-name={name} dangerouslySetInnerHTML={{ __html: json }} />
  );
}
