// The reader's answers and their latest checks, which the answer's pane and the cells share.
import { signal } from "@preact/signals";
import { pageData } from "../../browser/load.js";
import type { HomeworkData } from "../../pages/answer-pane.js";
import type { PageJudgement } from "../../workers/judging/judging.js";
import { Homework } from "../judging/homework.js";
import { mayRun } from "../work/consent.js";
import { Draft } from "../work/draft.js";
import { answerKey } from "../work/items.js";
import { store } from "../work/store.js";

export interface Checked {
  /** The answer that the result is for. */
  text: string;
  result: PageJudgement;
}

/** By exercise. */
export const latestChecks = signal<Record<string, Checked | undefined>>({});

export function answerDraft(id: string, starter: string): Draft {
  return new Draft(answerKey(id, `${id}.ts`), starter);
}

const here = pageData<HomeworkData>("homework");
const answerHere = here && answerDraft(here.id, here.starter);

/** The text of this page's answer, if this code of a cell may call it. */
export function answerCalledBy(code: string): string | undefined {
  return /\b(check|(try|time|step)Answer)\b/.test(code) ? answerHere?.text : undefined;
}

export function recordCheck(id: string, text: string, result: PageJudgement): void {
  latestChecks.value = { ...latestChecks.value, [id]: { text, result } };
  if (result.status !== "graded") return;
  // The site has no keys, so a question that is answered has neither passed nor failed.
  const marked = result.groups.filter(({ unmarked }) => !unmarked);
  const passed = marked.filter(({ verdict }) => verdict === "passed").length;
  store.setProgress(id, { passed, total: marked.length, text });
}

/** What a cell's `check`, `tryAnswer` and the like call. */
export const homework = new Homework({
  async answerOf(id, starter) {
    const draft = answerDraft(id, starter);
    if (await mayRun([draft])) return draft.text;
    throw new Error(`Your ${id}.ts came from a file, and you chose not to run it.`);
  },
  onChecked: recordCheck,
});
