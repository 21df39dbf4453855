// Makes the answer's pane work: its editor, Check, and the file that is handed in.
import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { complain } from "../../browser/complain.js";
import { pageData } from "../../browser/load.js";
import type { HomeworkData } from "../../pages/answer-pane.js";
import { onAction } from "../actions.js";
import type { Assist } from "../editor/assist.js";
import { attachEditor } from "../editor/editor.js";
import { chooseFile, download } from "../files.js";
import { checkAnswer, prepareCheck } from "../judging/judge.js";
import { whileRunning } from "../running.js";
import { DraftOffers, EditMark } from "../work/draft-notes.js";
import { readAnswerFile } from "./answer-file.js";
import { answerDraft, latestChecks, recordCheck } from "./answers.js";
import { Reports, type News, type TypeErrors } from "./reports.js";

export function startHomework(helpFor: (file: string) => Assist): void {
  const homework = pageData<HomeworkData>("homework");
  if (!homework) return;
  const { id, starter } = homework;
  const file = `${id}.ts`;
  const pane = document.querySelector(".answer")!;
  const part = (selector: string): HTMLElement => pane.querySelector(`:scope > ${selector}`)!;
  const draft = answerDraft(id, starter);
  const isChecking = signal(false);
  const news = signal<News | undefined>(undefined);
  const typeErrors = signal<TypeErrors>({ text: "", found: [] });
  let running: AbortController | undefined;

  function tell(words: string, isRefusal?: boolean): void {
    news.value = { text: draft.text, words, isRefusal };
  }

  async function check(): Promise<void> {
    running?.abort();
    const own = (running = new AbortController());
    const { text } = draft;
    draft.accept();
    isChecking.value = true;
    news.value = undefined;
    latestChecks.value = { ...latestChecks.value, [id]: undefined };
    try {
      const result = await whileRunning(checkAnswer(id, text, own.signal), () => own.abort());
      recordCheck(id, text, result);
      if (draft.text === text) requestAnimationFrame(showReports);
      // An answer that was opened or stored may never have been in the editor.
      problems(text).catch(complain);
    } catch (error) {
      if (!own.signal.aborted) tell(`The check could not run. ${(error as Error).message}`, true);
      else if (running === own) tell("You stopped the check.");
    } finally {
      if (running === own) isChecking.value = false;
    }
  }

  /** On a phone they may be below the screen. A reader who has gone elsewhere is left there. */
  function showReports(): void {
    if (!pane.contains(document.activeElement)) return;
    part(".reports").scrollTop = 0;
    part(".reports").querySelector("h3")?.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }

  async function open(): Promise<void> {
    // With a list of endings, a phone offers no .ts file, or takes it for a video.
    const chosen = await chooseFile("");
    if (!chosen) return;
    try {
      draft.open(await readAnswerFile(chosen, homework!));
      const loss = draft.text.includes("\uFFFD") ? " It is not all in UTF-8: see each \uFFFD." : "";
      tell(`${chosen.name} is open. It has not been run.${loss}`);
    } catch (error) {
      tell(`${chosen.name} was not opened. ${(error as Error).message}`, true);
    }
  }

  const help = helpFor(file);
  async function problems(text: string): ReturnType<Assist["problems"]> {
    const found = await help.problems(text);
    if (text === draft.text) typeErrors.value = { text, found };
    return found;
  }

  const box = part(".code-box");
  const assist = { ...help, problems };
  const editor = attachEditor(box, { draft, assist, onRun: check, hasLineNumbers: true });
  box.addEventListener("input", () => prepareCheck(id), { once: true });
  effect(() => void (latestChecks.value[id] && pane.classList.add("checked")));
  onAction("check", check);
  onAction("open-answer", open);
  onAction("download-answer", () => {
    download(file, draft.text);
    tell(`Your browser is saving ${file}. That is the file to hand in.`);
  });
  render(<EditMark draft={draft} />, part("header > .marks"));
  render(<DraftOffers draft={draft} noun="answer" />, part(".offers"));
  part(".reports").replaceChildren();
  render(<Reports {...{ id, draft, editor, isChecking, news, typeErrors }} />, part(".reports"));
}
