// Hands an answer to a judge's worker of its own, which is ended when the job is.
import { proxy, wrap, type Remote } from "comlink";
import { scored } from "../../../judge/results/score-sheet.js";
import type { Judgement } from "../../../judge/results/verdict.js";
import { load, workerUrl } from "../../browser/load.js";
import type { ExerciseBundle } from "../../exercise-bundle.js";
import type { Judging } from "../../workers/judging/judging.js";

const MAX_ANSWER_CHARACTERS = 1_000_000;

export function bundleOf(id: string): Promise<ExerciseBundle> {
  return load(`exercise-${id}`);
}

/** Fetches the scripts early. A check will say so if one is missing. */
export function prepareCheck(id: string): void {
  void Promise.allSettled([bundleOf(id), workerUrl("judge"), load("answer.worker")]);
}

/** Rejects if it is aborted, or if the exercise cannot be loaded. */
export async function checkAnswer(
  id: string,
  source: string,
  signal?: AbortSignal,
): Promise<Judgement> {
  prepareCheck(id);
  const bundle = await bundleOf(id);
  try {
    return await withJudge(bundle, source, (judge) => judge.check(), signal);
  } catch (error) {
    signal?.throwIfAborted();
    return scored(bundle.rules, [], (error as Error).message);
  }
}

export async function withJudge<Result>(
  bundle: ExerciseBundle,
  source: string,
  job: (judge: Remote<Judging>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  if (source.length > MAX_ANSWER_CHARACTERS) {
    throw new Error("The file is over 1 MB, the limit for an answer.");
  }
  const url = await workerUrl("judge");
  signal?.throwIfAborted();
  const worker = new Worker(url);
  const judge = wrap<Judging>(worker);
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    worker.addEventListener("error", ({ message }) =>
      reject(new Error(message || "The browser could not start the judge.")),
    );
  });
  const done = judge.open(bundle, source, proxy(load<string>)).then(() => job(judge));
  // The answer's workers are the judge's own, and end with it.
  return Promise.race([done, stopped]).finally(() => worker.terminate());
}
