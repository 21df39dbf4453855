// A title is skipped, and so must hold no data. "Week 3" is a title; "Weights 7" may be the start of
// a list. The words before a number are all that tells them apart.

const COUNTED =
  "week|lecture|chapter|section|part|page|sheet|table|row|line|lab|homework|hw|assignment|" +
  "exercise|problem|question|puzzle|example|instance|case|test|quiz|exam|" +
  "spring|summer|autumn|fall|winter|term|semester";

const NUMBERS_OF_TITLES = new RegExp(
  [
    `\\b(${COUNTED}) ?\\d{1,4}(\\.\\d+)?(, 20\\d\\d)?\\b`,
    /第 ?\d+ ?\p{Script=Han}/u.source,
    // A date, perhaps with a time.
    /\b(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})([ T]\d\d?:\d\d(:\d\d)?)?/.source,
    // A name such as w1 or CS101.
    /\b[a-z]+_?\d{1,3}\b/.source,
  ].join("|"),
  "giu",
);

/** The numbers in a line of words, other than those that titles usually have. */
export function strayNumbers(text: string): string[] {
  return text.replaceAll(NUMBERS_OF_TITLES, " ").match(/\p{N}+/gu) ?? [];
}
