// course.yaml: weights, due dates, extensions and the late penalty. docs/teaching.md has a sample.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { UserError } from "../../course/user-error.js";
import { numberIn } from "../formats/sheet.js";
import { decodeText } from "../../course/code/text.js";
import type { Penalty } from "../results.js";
import { readTime, TIME_EXAMPLE } from "../formats/time.js";

export interface Course {
  /** Absent if there is no file. */
  path?: string;
  exercises: Record<string, ExerciseSettings | undefined>;
  extensions: { student: string; exercise: string; due: string }[];
  latePenalty?: Penalty;
  /** For a gradebook that takes words: the lowest percentage that earns each. */
  scale?: Record<string, number>;
}

interface ExerciseSettings {
  weight?: number;
  due?: string;
  /** The title of its column in the gradebook, and what that is out of. */
  column?: string;
  points?: number;
}

const MAX_BYTES = 1_000_000;

const amount = v.pipe(
  v.string(),
  v.transform((text) => numberIn(text.replace(/%$/, ""))),
  v.number("It must be a number."),
  v.minValue(0, "It must not be negative."),
);
const percent = v.pipe(amount, v.maxValue(100, "It must be at most 100."));
const deadline = v.pipe(
  v.string(),
  v.transform((text) => readTime(text, "deadline")),
  v.string(`It must be a time such as ${TIME_EXAMPLE}, with the year first and no time zone.`),
);

/** A heading with nothing under it reads as an empty text. */
function orNothing<Value>(
  schema: v.GenericSchema<unknown, Value>,
  nothing: unknown,
): v.GenericSchema<unknown, Value> {
  return v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => value || nothing),
      schema,
    ),
    "",
  );
}

function courseSchema(ids: string[]): v.GenericSchema<unknown, Course> {
  const id = v.picklist(ids, `It must be one of the exercises: ${ids.join(", ")}.`);
  const settings = v.strictObject(
    {
      weight: v.optional(amount),
      due: v.optional(deadline),
      column: v.optional(v.string()),
      points: v.optional(v.pipe(amount, v.gtValue(0, "It must be more than 0."))),
    },
    "An exercise has a weight, a due date (due), a column and its points.",
  );
  const extension = v.strictObject(
    { student: v.string(), exercise: id, due: deadline },
    "An extension has a student, an exercise and a due date (due).",
  );
  const penalty = v.strictObject(
    { percentPerDay: percent, atMost: v.optional(percent, "100") },
    "The penalty has percentPerDay, and may have atMost.",
  );
  return v.strictObject(
    {
      exercises: orNothing(v.record(id, orNothing(settings, {})), {}),
      extensions: orNothing(v.array(extension, 'Each extension must start with "- ".'), []),
      latePenalty: orNothing(v.optional(penalty), undefined),
      scale: orNothing(v.optional(v.record(v.string(), percent)), undefined),
    },
    "The headings are exercises, extensions, latePenalty and scale.",
  );
}

/** The file that is named; or else a course.yaml here or in the course's folder; or else none. */
export function readCourse(named: string | undefined, courseRoot: string, ids: string[]): Course {
  const path = named ?? [".", courseRoot].map((at) => join(at, "course.yaml")).find(existsSync);
  if (path === undefined) return { exercises: {}, extensions: [] };
  if (statSync(path).size > MAX_BYTES) throw new UserError(`${path} is over 1 MB, the limit.`);
  const text = decodeText(readFileSync(path));
  let data: unknown;
  try {
    // Every value stays text, so that the student 007 is not taken for 7.
    data = parse(text, { schema: "failsafe" }) || {};
  } catch (error) {
    throw new UserError(`${path}: ${(error as Error).message}`);
  }
  const course = v.safeParse(courseSchema(ids), data);
  if (!course.success) throw new UserError(`${path}:\n${v.summarize(course.issues)}`);
  return { ...course.output, path };
}

export function weightIn(course: Course, exercise: string): number {
  return course.exercises[exercise]?.weight ?? 1;
}
