// From one student's files to an answer for each exercise, and an account of every file.
import type { FileRecord } from "../results.js";
import { choose, type Choice } from "./choose.js";
import type { HandedIn } from "./download.js";
import { isWeak, Recogniser, type Candidate, type Starter } from "./recognise.js";
import { Refusal, Unpacker } from "./unpack.js";

export interface Reading {
  /** By exercise. */
  choices: Map<string, Choice>;
  files: FileRecord[];
}

/** `wanted` gives the file, if any, that the instructor has picked for an exercise. */
export async function readSubmission(
  handedIn: readonly HandedIn[],
  starters: readonly Starter[],
  wanted: (exercise: string) => string | undefined = () => undefined,
): Promise<Reading> {
  const ids = starters.map(({ exercise }) => exercise.id);
  const unpacker = new Unpacker();
  try {
    const files = await unpacker.unpack(handedIn);
    const recogniser = new Recogniser(files, starters);
    const claims = new Map<HandedIn, Candidate[] | string>();
    for (const file of files) claims.set(file, await recogniser.candidates(file));
    const all = [...claims.values()].flatMap((claim) => (typeof claim === "string" ? [] : claim));
    // A write-up beside an answer to one exercise does not hide an answer to another.
    const hasAnswer = all.some(({ source, claim }) => source && claim !== "untouched");
    const counted = all.filter((candidate) => !isWeak(candidate) || !hasAnswer);
    const choiceFor = (id: string): Choice =>
      choose(
        counted.filter(({ exercise }) => exercise === id),
        wanted(id),
      );
    const choices = new Map(ids.map((id) => [id, choiceFor(id)]));
    return { choices, files: [...claims].map(([file, claim]) => recordOf(file, claim, choices)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = error.message;
    return {
      choices: new Map(ids.map((id) => [id, { reason, superseded: [], rivals: [] }])),
      files: handedIn.map(({ entry }) => ({ path: entry.path, fate: "unused", reason })),
    };
  } finally {
    unpacker.close();
  }
}

function recordOf(
  { entry: { path } }: HandedIn,
  claims: Candidate[] | string,
  choices: ReadonlyMap<string, Choice>,
): FileRecord {
  if (typeof claims === "string") return { path, fate: "unused", reason: claims };
  const chosen = claims.filter((claim) => choices.get(claim.exercise)!.answer === claim);
  if (chosen.length > 0) {
    return { path, fate: "graded", exercises: chosen.map(({ exercise }) => exercise) };
  }
  if (claims.every((claim) => choices.get(claim.exercise)!.superseded.includes(claim))) {
    return { path, fate: "superseded", reason: "A later attempt replaced it." };
  }
  const { answer, reason } = choices.get(claims[0].exercise)!;
  const instead = answer && `${answer.file.entry.path} was taken instead.`;
  return { path, fate: "unused", reason: claims[0].problem ?? instead ?? reason };
}
