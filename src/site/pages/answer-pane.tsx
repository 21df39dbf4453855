// A homework's answer as it is before any script runs. live/homework fills its empty parts.
import type { JSX } from "preact";
import { CodeBox } from "./code-box.js";
import { PageData } from "./page-data.js";

export interface HomeworkData {
  id: string;
  starter: string;
  /** The ids of the course's other homework. */
  others: string[];
}

export const HINT = "In the editor, Shift+Enter checks your answer, and Tab leaves.";

/** `anchor` is where the links to the answer's file lead. */
export function AnswerPane({ anchor, ...data }: HomeworkData & { anchor: string }): JSX.Element {
  const file = `${data.id}.ts`;
  return (
    <div class="answer-column">
      <section class="answer" id={anchor} tabindex={-1} aria-label="Your answer">
        <PageData name="homework" value={data} />
        <header>
          <h2>
            Your answer <code>{file}</code>
          </h2>
          <span class="marks" />
        </header>
        <div class="offers" />
        <CodeBox source={data.starter} label={file} />
        <div class="answer-bar">
          <button
            type="button"
            class="primary"
            data-action="check"
            data-needs={`exercise-${data.id}/judge.worker/answer.worker`}
            aria-keyshortcuts="Shift+Enter"
          >
            Check
          </button>
          <button type="button" data-action="download-answer">
            Download answer
          </button>
          <button type="button" class="quiet" data-action="open-answer">
            Open a file
          </button>
        </div>
        <div class="reports">
          <p class="news">{HINT}</p>
        </div>
      </section>
    </div>
  );
}
