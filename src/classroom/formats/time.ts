// Times as the institution's wall clock shows them. Downloads name no zone, so none is used.
import { DateTime, type DateTimeUnit } from "luxon";
import { readSpeltTime } from "./spelt-time.js";

const ON_THE_WALL = { zone: "utc", locale: "en" };
const STORED = "yyyy-MM-dd'T'HH:mm:ss";
/** Those that cannot be read in two ways, each with the unit that it stops at. */
const FORMATS = [
  ["y-M-d H:mm:ss", "second"],
  ["y-M-d H:mm", "minute"],
  ["y-M-d", "day"],
] as const;

/** With the T, a spreadsheet does not rewrite it in a local order. */
export const TIME_EXAMPLE = "2027-03-01T23:59";

/**
 * As 2027-03-01T23:59:00, or undefined if the text is no such time. A deadline lasts to the end of
 * the minute or the day that it names.
 */
export function readTime(text: string, role?: "deadline"): string | undefined {
  const whole = text.normalize("NFKC").trim();
  const plain = whole.replace(/(?<=\d)T/, " ").replaceAll("/", "-");
  const written = (time: DateTime, unit: DateTimeUnit): string =>
    (role ? time.endOf(unit) : time).toFormat(STORED);
  for (const [format, unit] of /^\d{4}-/.test(plain) ? FORMATS : []) {
    const time = DateTime.fromFormat(plain, format, ON_THE_WALL);
    if (time.isValid) return written(time, unit);
  }
  const spelt = readSpeltTime(whole);
  return spelt && written(spelt.reconfigure(ON_THE_WALL), "minute");
}

/** Undefined if none of them is known. */
export function latest(...times: (string | undefined)[]): string | undefined {
  return times
    .filter((time) => time !== undefined)
    .toSorted()
    .at(-1);
}

/** Each day that has begun counts. It is 0 or less for work on time. */
export function daysLate(submitted: string, due: string): number {
  const [end, start] = [submitted, due].map((time) => DateTime.fromISO(time, ON_THE_WALL));
  return Math.ceil(end.diff(start, "days").days);
}

export function daysBefore(time: string, days: number): string {
  return DateTime.fromISO(time, ON_THE_WALL).minus({ days }).toFormat(STORED);
}
