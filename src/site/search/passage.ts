/** What search can find: a section of a page, or a row of the glossary. */
export interface Passage {
  href: string;
  /** The section's heading, or the term in both languages. */
  title: string;
  /** Such as "Lecture 02 · Queens". */
  place: string;
  text: string;
  code: string;
  /** The glossary's terms that are taught here, and those that the text only uses. */
  teaches: Term[];
  uses: Term[];
}

export interface Term {
  english: string;
  chinese: string;
}
