// Reads a time that is written out with its weekday, as Moodle writes it, in any language that the
// platform has words for. The weekday must fit the date, which guards against a wrong language.
import { DateTime } from "luxon";

interface Language {
  /** For each month or weekday, from January or Monday, the forms of its name. */
  months: string[][];
  weekdays: string[][];
  /** Before and after noon. */
  halves: string[][];
  digits: string;
}

const CLOCK = /(?<![\d.])(\d\d?) ?[:.h時时] ?(\d\d)(?::(\d\d))?(?!\.?\d)/g;
const YEAR = /(?<!\d)20\d\d(?!\d)/;

const languages = new Map<string, Language>();
/** It is tried first, since a sheet is in one language. */
let lastLocale = "en";

export function readSpeltTime(text: string): DateTime | undefined {
  if (text.length > 100 || !/\p{L}/u.test(text) || !/\p{Nd}{4}/u.test(text)) return undefined;
  for (const locale of locales()) {
    const time = readIn(locale, text);
    if (!time) continue;
    lastLocale = locale;
    return time;
  }
  return undefined;
}

/** Intl has no list of its locales, but says which of all possible ones it has. */
function* locales(): Generator<string> {
  yield* [lastLocale, "en"];
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const variants = ["zh-TW", "sr-Latn", "uz-Cyrl", "fil", "ar-EG", "ar-SY", "ar-DZ", "ar-MA"];
  yield* Intl.DateTimeFormat.supportedLocalesOf([...codes, ...variants]);
}

function readIn(locale: string, text: string): DateTime | undefined {
  const { months, weekdays, halves, digits } = languageOf(locale);
  let words = lettersOf(text);
  /** The place, from 1, of the longest name that the words hold; that name is then used up. */
  function take(names: string[][]): number | undefined {
    const [found] = names
      .flatMap((forms, i) => forms.map((form) => ({ form, place: i + 1 })))
      .filter(({ form }) => form !== "" && words.includes(form))
      .toSorted((a, b) => b.form.length - a.form.length);
    if (found) words = words.replace(found.form, " ");
    return found?.place;
  }
  const [weekday, namedMonth, half] = [take(weekdays), take(months), take(halves)];
  const plain = text.replaceAll(/(?!\d)\p{Nd}/gu, (digit) => String(digits.indexOf(digit)));
  const clock = [...plain.matchAll(CLOCK)].at(-1);
  if (!weekday || !clock) return undefined;
  const date = plain.slice(0, clock.index) + " " + plain.slice(clock.index + clock[0].length);
  const [before, after] = date.split(YEAR).map((part) => (part.match(/\d+/g) ?? []).map(Number));
  if (!after) return undefined;
  const [year, hour, minute] = [YEAR.exec(date)![0], clock[1], clock[2]].map(Number);
  const numbers = [...before, ...after];
  if (numbers.length !== (namedMonth ? 1 : 2)) return undefined;
  const orders = before.length > 0 ? [numbers, numbers.toReversed()] : [numbers];
  const times = (namedMonth ? [[namedMonth, ...numbers]] : orders)
    .map(([month, day]) => {
      const ofDay = half && hour <= 12 ? (hour % 12) + 12 * (half - 1) : hour;
      return DateTime.utc(year, month, day, ofDay, minute, Number(clock[3] ?? 0));
    })
    .filter((time) => time.weekday === weekday);
  return times.every((time) => time.equals(times[0])) ? times[0] : undefined;
}

function lettersOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}]/gu, "");
}

function languageOf(locale: string): Language {
  if (languages.has(locale)) return languages.get(locale)!;
  function names(
    part: Intl.DateTimeFormatPartTypes,
    styles: Intl.DateTimeFormatOptions[],
    times: number[],
  ): string[][] {
    const formats = styles.map(
      (style) =>
        new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC", calendar: "gregory" }),
    );
    return times.map((time) =>
      formats
        .map((format) => format.formatToParts(time).find(({ type }) => type === part)?.value ?? "")
        // A month such as "3月" is read as a number.
        .map((name) => (/\p{Nd}/u.test(name) ? "" : lettersOf(name))),
    );
  }
  const each = (length: number, time: (i: number) => number): number[] =>
    Array.from({ length }, (_, i) => time(i));
  const language = {
    // Many languages decline a month that follows a day.
    months: names(
      "month",
      [{ month: "long" }, { month: "long", day: "numeric" }, { month: "short", day: "numeric" }],
      each(12, (month) => Date.UTC(2024, month)),
    ),
    weekdays: names(
      "weekday",
      [{ weekday: "long" }, { dateStyle: "full" }],
      each(7, (day) => Date.UTC(2024, 0, 1 + day)),
    ),
    halves: names(
      "dayPeriod",
      [{ hour: "numeric", hour12: true }],
      each(2, (half) => Date.UTC(2024, 0, 1, 9 + 12 * half)),
    ).map((forms, half) => [...forms, ["am", "pm"][half]]),
    digits: each(10, (digit) => digit)
      .map((digit) => digit.toLocaleString(locale))
      .join(""),
  };
  languages.set(locale, language);
  return language;
}
