// Finds the username and the name in Blackboard's "<assignment>_<username>".
import { MAX_ANSWER_BYTES } from "../../course/code/text.js";
import { textOf, type Entry } from "./entries.js";
import type { Origin } from "./layouts.js";

export async function identifyBlackboardUsers(
  files: readonly { entry: Entry; origin: Origin }[],
): Promise<void> {
  const stems = [...new Set(files.map(({ origin }) => origin.id))];
  const users = new Map<string, { id: string; name: string }>();
  let assignment = sharedStart(stems);
  for (const { entry, origin } of files) {
    if (origin.ownPath !== "" || users.has(origin.id)) continue;
    // A receipt opens with "Name: Full Name (username)", in the course's language.
    const [, name, id] = /^[^:：]+[:：]\s*(.*) \((.+)\)\s*$/.exec(await firstLine(entry)) ?? [];
    if (id === undefined || !origin.id.endsWith(`_${id}`)) continue;
    users.set(origin.id, { id, name });
    assignment = origin.id.slice(0, -id.length);
  }
  for (const { origin } of files) {
    const id = origin.id.slice(origin.id.startsWith(assignment) ? assignment.length : 0);
    Object.assign(origin, users.get(origin.id) ?? { id, name: id });
  }
}

/** The longest start that ends in an underscore. */
function sharedStart(stems: readonly string[]): string {
  const words = (stems[0] ?? "").split("_").slice(0, -1);
  const start = (): string => words.map((word) => `${word}_`).join("");
  while (!stems.every((stem) => stem.startsWith(start()))) words.pop();
  return start();
}

async function firstLine(entry: Entry): Promise<string> {
  if (entry.kind !== "file" || entry.size > MAX_ANSWER_BYTES) return "";
  const text = await textOf(entry).catch(() => "");
  return text.slice(0, 300).split("\n")[0];
}
