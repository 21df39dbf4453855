// What a statement's cells call, to reach the answers that are in the page.
import type { Remote } from "comlink";
import type { Recording } from "../../../charts/calls/recording.js";
import type { Attempt, Timings } from "../../../judge/in-cells/attempts.js";
import { checkOutput } from "../../../judge/in-cells/check-output.js";
import type { Judgement, Judgements } from "../../../judge/results/verdict.js";
import { load } from "../../browser/load.js";
import type { Answers, Judging } from "../../workers/judging/judging.js";
import { bundleOf, checkAnswer, withJudge } from "./judge.js";

interface Page {
  /** The answer as it is now. Rejects if it must not be run. */
  answerOf(id: string, starter: string): Promise<string>;
  onChecked?(id: string, source: string, result: Judgement): void;
}

export class Homework implements Answers {
  private running = new AbortController();

  constructor(private readonly page: Page) {}

  async check(id?: string): Promise<Record<string, string>> {
    const { signal } = this.running;
    const results: Judgements = {};
    for (const each of await exerciseIds(id)) {
      const source = await this.page.answerOf(each, (await bundleOf(each)).starter);
      results[each] = await checkAnswer(each, source, signal);
      this.page.onChecked?.(each, source, results[each]);
    }
    return checkOutput(results);
  }

  attempt(id: string, name: string, args: unknown[]): Promise<Attempt> {
    return this.ask(id, (judge) => judge.attempt(name, args));
  }

  recording(id: string, name: string, args: unknown[]): Promise<Recording> {
    return this.ask(id, (judge) => judge.recording(name, args));
  }

  timings(id: string, name: string, calls: unknown[][]): Promise<Timings> {
    return this.ask(id, (judge) => judge.timings(name, calls));
  }

  /** Ends all that is running. */
  stop(): void {
    this.running.abort();
    this.running = new AbortController();
  }

  private async ask<Result>(
    id: string,
    job: (judge: Remote<Judging>) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = this.running;
    await exerciseIds(id);
    const bundle = await bundleOf(id);
    return withJudge(bundle, await this.page.answerOf(id, bundle.starter), job, signal);
  }
}

/** Just `id`, if the site has it; or all that it has. */
async function exerciseIds(id?: string): Promise<string[]> {
  const known = await load<string[]>("exercises");
  if (known.length === 0) throw new Error("This copy of the course has no homework yet.");
  if (id === undefined) return known;
  if (known.includes(id)) return [id];
  throw new Error(`There is no exercise "${id}". The exercises: ${known.join(", ")}.`);
}
