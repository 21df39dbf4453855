// A glossary is a Markdown table with the columns term, 中文 and meaning.
import type { Token } from "markdown-it";

/** A row of a glossary. Each of the three columns is one inline token. */
interface GlossaryRow {
  start: Token;
  term: Token;
  chinese: Token;
  meaning: Token;
}

export function glossaryRows(tokens: readonly Token[]): GlossaryRow[] {
  let isGlossary = false;
  return tokens.flatMap((start, at) => {
    if (start.type !== "tr_open") return [];
    // Each column is three tokens: its opening, its text and its end.
    const [term, chinese, meaning] = [2, 5, 8].map((offset) => tokens[at + offset]);
    if (tokens[at + 1].type === "th_open") {
      isGlossary = chinese?.content === "中文" && meaning?.type === "inline";
      return [];
    }
    return isGlossary ? [{ start, term, chinese, meaning }] : [];
  });
}
