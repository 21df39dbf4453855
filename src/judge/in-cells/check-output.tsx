// What a cell that calls `check` shows.
import { render } from "preact-render-to-string";
import { progressText, reasonOf, resultText, selfCheckNotice } from "../results/feedback-text.js";
import { ProgressView, ResultView } from "../results/result-view.js";
import type { Judgements } from "../results/verdict.js";

const CHECK_ONE = 'await check("<id>")';

/** By MIME type. Several results are shown as progress, and without the `remarks`. */
export function checkOutput(results: Judgements, remarks: string[] = []): Record<string, string> {
  const entries = Object.entries(results);
  const [[id, result]] = entries;
  const isOverview = entries.length > 1;
  const notes = [...reasonOf(result), ...remarks];
  const graded = entries.find(([, { status }]) => status === "graded")?.[1];
  const notice = graded ? selfCheckNotice(graded) : "";
  // Without the class, Jupyter typesets whatever lies between two dollar signs in the answer's code.
  const html = render(
    <div class="mathjax_ignore">
      {isOverview ? (
        <ProgressView results={results} command={CHECK_ONE} />
      ) : (
        <ResultView id={id} result={result} notes={notes} />
      )}
      <p>{notice}</p>
    </div>,
  );
  const text = isOverview
    ? progressText(results, CHECK_ONE)
    : resultText(id, result, undefined, notes);
  return { "text/html": html, "text/plain": `${text}\n${notice}` };
}
