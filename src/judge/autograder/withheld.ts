/** What cases.json has as the expected result of a question, in place of its key. */
export const WITHHELD = "known to the hidden tests only";
