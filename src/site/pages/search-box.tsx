// The searchbox in the bar, and the empty place for its results.
import type { JSX } from "preact";

export function SearchBox(): JSX.Element {
  return (
    <div class="search" role="search">
      <input
        type="search"
        aria-label="Search the course"
        aria-keyshortcuts="Control+K Meta+K"
        placeholder="Search, in English or 中文"
        maxLength={100}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      <div class="results">
        <p role="status" />
        <ol class="hits" />
      </div>
    </div>
  );
}
