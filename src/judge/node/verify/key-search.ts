// Looks for a question's key in a text. A key such as "KPR" is found anywhere. One such as `true`
// or "b" stands in many texts by chance, so it counts only right after the call that it answers.
import type { Solved } from "./reference.js";

type Leaf = string | number | bigint | boolean;

const QUOTE = "[\"'`]";
const ITEM = `${QUOTE}*[\\p{L}\\d][\\p{L}\\d -]{0,40}${QUOTE}*`;
const QUOTED = `${QUOTE}+[^"'\`\\n]{1,60}${QUOTE}+`;
const OR = ",?\\s*(?:\\||\\bor\\b)\\s*";
/** `"a" | "b"`, and `"a", "b" or "c"`. */
const CHOICES = new RegExp(`${QUOTED}(?:,\\s*${QUOTED}){0,20}(?:${OR}${QUOTED})+`, "gu");
const NOT_A_CHOICE = `(?!${QUOTE}*(?:,\\s*${ITEM}){0,20}(?:${OR}|\\s+to\\s))`;
/** What may stand between a call and its result, in code, in data or in a sentence. */
const LINK =
  "(?:[^\\p{L}\\d|]|\\b(?:is|returns?|gives|equals|must|should|be|the|answer|key|expected|" +
  "args|to(?:Be|Equal|StrictEqual)|string|number|boolean)\\b){1,60}";

/** A list of this many values does not stand anywhere by chance. */
const LONG_LIST = 4;

/** The responses that the texts offer as one of several. To name such a one gives nothing away. */
export function choicesIn(texts: Iterable<string>): Set<string> {
  const lists = [...texts].flatMap((text) => text.match(CHOICES) ?? []);
  return new Set(lists.flatMap((list) => list.split(new RegExp(QUOTE))));
}

/** The part of `text` that gives the key away, if one does. */
export function keyIn(text: string, key: Solved, choices: ReadonlySet<string>): string | undefined {
  const leaves = leavesOf(key.expected);
  if (leaves.length === 0) return undefined;
  const numbers = text.match(/\d+/g)?.length ?? 0;
  const isTelling = (leaf: Leaf): boolean => {
    if (typeof leaf === "string") return wordsOf(leaf).join("").length >= 3 && !choices.has(leaf);
    const digits = String(leaf)
      .replaceAll(/\D/g, "")
      .replaceAll(/^0+|0+$/g, "").length;
    return digits >= 3 && 10 ** digits > 20 * numbers;
  };
  const whole = sequence(key.expected);
  // A letter alone may be a word, as in "returns a number".
  const response = leaves.length === 1 && typeof leaves[0] === "string" ? QUOTE + whole : whole;
  const args = leavesOf(key.args).length > 0 ? LINK + sequence(key.args) : "";
  const patterns = [
    `${pattern(key.name)}${args}${LINK}${response}${NOT_A_CHOICE}`,
    ...(leaves.length >= LONG_LIST ? [whole] : []),
    // One number of many may well be in the question too.
    ...leaves
      .filter((leaf) => typeof leaf === "string" || leaves.length === 1)
      .filter(isTelling)
      .map(pattern),
  ];
  return patterns.map((each) => new RegExp(each, "u").exec(text)?.[0]).find(Boolean);
}

/** Is `text` the value, however it is laid out? */
export function spells(text: string, value: unknown): boolean {
  return leavesOf(value).length > 0 && new RegExp(sequence(value), "u").test(text);
}

/** The values in order, with only punctuation, field names or a list's numbering between them. */
function sequence(value: unknown): string {
  const leaves = leavesOf(value).slice(0, 40);
  const numbering = leaves.some((leaf) => /\d/.test(String(leaf))) ? [] : ["\\b\\d+\\b"];
  const between = ["[^\\p{L}\\d]", ...new Set(fieldsOf(value).map(pattern)), ...numbering];
  return leaves.map(pattern).join(`(?:${between.join("|")}){1,60}`);
}

function pattern(leaf: Leaf): string {
  const text = String(leaf);
  let body = wordsOf(text).slice(0, 40).join("[^\\p{L}\\d]+");
  if (typeof leaf === "boolean") body = leaf ? "[Tt]rue" : "[Ff]alse";
  if (typeof leaf === "bigint") body += "n?";
  // Letters that are chosen or put in order are also written "K, P and R".
  const isLetters = /^[A-Z]{3,}$/.test(text);
  if (isLetters)
    body = `(?<!\\b[A-Z], )${[...text].join("(?:, | |,|,? and )?")}(?!,? (?:and )?[A-Z]\\b)`;
  return `(?<![\\p{L}\\d]|\\d\\.)${body}(?![\\p{L}\\d]|\\.\\d)`;
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\d]+/gu) ?? [];
}

function leavesOf(value: unknown): Leaf[] {
  if (typeof value === "object") return partsOf(value).flatMap(leavesOf);
  return value !== undefined && wordsOf(String(value)).length > 0 ? [value as Leaf] : [];
}

function fieldsOf(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const own = Symbol.iterator in value ? [] : Object.keys(value);
  return [...own, ...partsOf(value).flatMap(fieldsOf)];
}

function partsOf(value: object | null): unknown[] {
  if (value === null) return [];
  return Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.values(value);
}
