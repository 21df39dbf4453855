// Code to read, and code that may be edited.
import type { JSX } from "preact";
import { highlighted } from "../highlight.js";

export function Code({ source }: { source: string }): JSX.Element {
  return (
    <pre class="source">
      <code dangerouslySetInnerHTML={{ __html: highlighted(source.trimEnd()) }} />
    </pre>
  );
}

/**
 * An unseen text area lies over the coloured code. It takes the first click and any keys, and
 * opens a phone's keyboard, while the real editor is on its way.
 */
export function CodeBox({ source, label }: { source: string; label: string }): JSX.Element {
  return (
    <div class="code-box">
      <pre class="source" aria-hidden="true">
        <code dangerouslySetInnerHTML={{ __html: highlighted(source) }} />
      </pre>
      <textarea
        aria-label={label}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
      >
        {/* HTML drops a line break that follows this tag at once. */}
        {source && `\n${source}`}
      </textarea>
    </div>
  );
}
