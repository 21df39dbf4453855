// Shows a failing call of the answer step by step, in a window over the page.
import { signal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { VEGA_LITE_MIME } from "../../../cells/show.js";
import type { Call } from "../../../judge/sandbox/failure.js";
import { enliven } from "../../browser/enliven.js";
import { load } from "../../browser/load.js";
import { Figure } from "../../pages/figure.js";
import { showDialog } from "../dialog.js";
import { bundleOf, withJudge } from "../judging/judge.js";

type Stepper = typeof import("../../../judge/in-cells/answer-stepper.js");

/** `source` is the answer that was checked, which may since have been edited. */
export async function stepThrough(id: string, source: string, call: Call): Promise<void> {
  const closing = new AbortController();
  const content = signal<ComponentChild>(<p role="status">Recording your answer…</p>);
  const Steps = (): JSX.Element => (
    <div class="steps">
      <button type="button" value="close">
        Close
      </button>
      {content.value}
    </div>
  );
  void showDialog("Step by step", <Steps />).then(() => closing.abort());
  try {
    const data = { [VEGA_LITE_MIME]: await chartOf(id, source, call, closing.signal) };
    content.value = (
      <div ref={(shown) => void (shown && enliven(shown))}>
        <Figure data={data} />
      </div>
    );
  } catch (error) {
    content.value = <pre role="alert">{(error as Error).message}</pre>;
  }
}

async function chartOf(
  id: string,
  source: string,
  { name, args }: Call,
  closed: AbortSignal,
): Promise<object> {
  const bundle = await bundleOf(id);
  const [{ answerStepper }, recording] = await Promise.all([
    load<Stepper>("answer-stepper"),
    withJudge(bundle, source, (judge) => judge.recording(name, args), closed),
  ]);
  return answerStepper(id, name, recording);
}
