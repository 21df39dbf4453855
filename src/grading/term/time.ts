// Times as the institution's wall clock shows them. Downloads name no zone, so none is used.
import { DateTime } from "luxon";

const ON_THE_WALL = { zone: "utc", locale: "en" };
/** Those that cannot be read in two ways. Those with a weekday are Moodle's. */
const FORMATS = [
  "y-M-d H:mm:ss",
  "y-M-d H:mm",
  "y-M-d",
  "EEEE, d MMMM y, h:mm a",
  "EEEE, MMMM d, y, h:mm a",
  "EEEE, d MMMM y, H:mm",
  "EEEE, MMMM d, y, H:mm",
];

/** With the T, a spreadsheet does not rewrite it in a local order. */
export const TIME_EXAMPLE = "2027-03-01T23:59";

/**
 * As 2027-03-01T23:59:00, or undefined if the text is no such time. A deadline lasts to the end of
 * the minute or the day that it names.
 */
export function readTime(text: string, role?: "deadline"): string | undefined {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/(?<=\d)T/, " ")
    .replaceAll("/", "-");
  if (/^\d{1,3}-/.test(plain)) return undefined;
  for (const format of FORMATS) {
    const time = DateTime.fromFormat(plain, format, ON_THE_WALL);
    if (!time.isValid) continue;
    const unit = format.includes("ss") ? "second" : format.includes("mm") ? "minute" : "day";
    return (role ? time.endOf(unit) : time).toFormat("yyyy-MM-dd'T'HH:mm:ss");
  }
  return undefined;
}

/** Each day that has begun counts. It is 0 or less for work on time. */
export function daysLate(submitted: string, due: string): number {
  const [end, start] = [submitted, due].map((time) => DateTime.fromISO(time, ON_THE_WALL));
  return Math.ceil(end.diff(start, "days").days);
}
