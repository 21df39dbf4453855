// What stands under the answer's editor: the last thing that happened, type errors, and the result.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "../../../charts/words.js";
import { scoreText, selfCheckNotice } from "../../../judge/results/feedback-text.js";
import { ResultView } from "../../../judge/results/result-view.js";
import type { Editor } from "../editor/editor.js";
import type { Draft } from "../work/draft.js";
import { HINT } from "../../pages/answer-pane.js";
import { latestChecks, type Checked } from "./answers.js";
import { standingOf } from "./standing.js";
import { stepThrough } from "./step-through.js";

/** It is shown while the answer still has this text. */
export interface News {
  text: string;
  words: string;
  isRefusal?: boolean;
}

export interface TypeErrors {
  text: string;
  found: { from: number; message: string }[];
}

interface Props {
  id: string;
  draft: Draft;
  editor: Editor;
  isChecking: ReadonlySignal<boolean>;
  news: ReadonlySignal<News | undefined>;
  typeErrors: ReadonlySignal<TypeErrors>;
}

const MOST_ERRORS_LISTED = 3;

export function Reports(props: Props): JSX.Element {
  const { id, draft, isChecking } = props;
  const news = props.news.value?.text === draft.text ? props.news.value : undefined;
  const checked = latestChecks.value[id];
  return (
    <>
      <p role="status" class={news?.isRefusal ? "note warning" : "news"}>
        {isChecking.value ? "Checking…" : (news?.words ?? summaryOf(id, draft, checked))}
      </p>
      <TypeErrorList {...props.typeErrors.value} editor={props.editor} />
      {checked && <Result id={id} checked={checked} isOld={checked.text !== draft.text} />}
    </>
  );
}

function summaryOf(id: string, { text }: Draft, checked: Checked | undefined): string {
  if (checked?.text === text) return `Checked: ${scoreText(checked.result)}.`;
  if (checked) return "You have changed your answer. The result below is for the earlier one.";
  const standing = standingOf(id);
  return standing ? `${standing.words}.` : HINT;
}

function Result(props: { id: string; checked: Checked; isOld: boolean }): JSX.Element {
  const { id, checked, isOld } = props;
  return (
    // It may scroll, so the keyboard must reach it.
    <div class={isOld ? "result old" : "result"} role="group" aria-label="Result" tabindex={0}>
      <ResultView
        id={isOld ? "Your earlier answer" : id}
        result={checked.result}
        onStep={(group) => void stepThrough(id, checked.text, checked.result.failingCalls![group])}
      />
      {checked.result.status === "graded" && <p>{selfCheckNotice(checked.result)}</p>}
    </div>
  );
}

/** The editor underlines them, but its messages need a mouse. */
function TypeErrorList({
  text,
  found,
  editor,
}: TypeErrors & { editor: Editor }): JSX.Element | null {
  if (found.length === 0) return null;
  return (
    <div class="type-errors">
      <p>{counted(found.length, "type error")}. Type errors cost no points.</p>
      {found.slice(0, MOST_ERRORS_LISTED).map(({ from, message }) => {
        const line = text.slice(0, from).split("\n").length;
        return (
          <p>
            <button type="button" class="quiet" onClick={() => editor.focus(line)}>
              Line {line}
            </button>
            <span>{message.split("\n")[0]}</span>
          </p>
        );
      })}
    </div>
  );
}
