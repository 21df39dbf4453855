import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTime } from "../../../dist/classroom/formats/time.js";

test.each([
  "Monday, 8 March 2027, 8:00 PM",
  "Monday, 8 March 2027, 8:00\u202FPM",
  "Monday, March 8, 2027, 20:00",
  "2027年03月8日 星期一 20:00",
  "2027年 03月 8日(月曜日) 20:00",
  "2027년 3월 8일, 월요일, 오후 8:00",
  "Montag, 8. März 2027, 20:00",
  "lunes, 8 de marzo de 2027, 20:00",
  "segunda-feira, 8 mar. 2027, 20:00",
  "понедельник, 8 марта 2027, 20:00",
  "maanantaina 8. maaliskuuta 2027, 20.00",
  "Thứ Hai, 8 tháng 3 2027, 8:00 CH",
  "2027/3/8 20:00",
])("%s is read", (text) => {
  expect(readTime(text)).toBe("2027-03-08T20:00:00");
});

test.each(["Tuesday, 8 March 2027, 20:00", "8 March 2027, 20:00", "08/03/2027 20:00", "-", ""])(
  "%j is not guessed at",
  (text) => {
    expect(readTime(text)).toBeUndefined();
  },
);

test("a time is read back as the platform wrote it, whatever the language", () => {
  const languages =
    "ar ar-EG bg bn ca cs da de el en en-GB es et eu fa fi fr gl he hi hr hu id it ja ko lt lv nb nl " +
    "pl pt ro ru sk sl sr sv th tr uk vi zh zh-TW";
  const minutes = fc.integer({ min: Date.UTC(2020, 0) / 60_000, max: Date.UTC(2040, 0) / 60_000 });
  const fields = {
    weekday: "long",
    year: "numeric",
    month: "long",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  fc.assert(
    fc.property(fc.constantFrom(...languages.split(" ")), minutes, (language, minute) => {
      const time = new Date(minute * 60_000);
      const text = time.toLocaleString(language, {
        ...fields,
        timeZone: "UTC",
        calendar: "gregory",
      });
      expect(readTime(text), text).toBe(time.toISOString().slice(0, 19));
    }),
    { numRuns: 500 },
  );
});
