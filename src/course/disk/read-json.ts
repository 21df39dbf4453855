import { existsSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { UserError } from "../user-error.js";

/** A file that a person may have edited. Undefined if there is none; a `UserError` if it is unfit. */
export function readJson<Value>(
  path: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  return existsSync(path) ? parseJson(readFileSync(path, "utf8"), path, schema) : undefined;
}

/** `name` says where the text is from, for the message. */
export function parseJson<Value>(
  json: string,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Value {
  // Trimming also takes off a byte-order mark.
  const text = json.trim();
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new UserError(
    `${name} cannot be used, and has been left as it is:\n${v.summarize(parsed.issues)}`,
  );
}
