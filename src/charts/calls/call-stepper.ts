// The stepper for the reader's own code: its lines, its variables and its tree of calls.
//
//   show(callStepper(traceCalls(() => fibonacci(5))));
import type { Chart } from "../drawing/chart.js";
import { jumpsTo } from "../stepping/controls.js";
import { framed, STEPPER_WIDTH } from "../stepping/frame.js";
import { counted } from "../words.js";
import { arrange } from "./panels/arrange.js";
import type { Recording } from "./recording.js";
import { tellStory, type CallStory } from "./story/story.js";
import { callText, depthsOf } from "./story/tree.js";

export interface CallStepperOptions {
  title?: string;
}

const HEIGHT = 470;

/** Draws what `traceCalls` has recorded. */
export function callStepper(
  recording: Recording,
  { title = "Your code, step by step" }: CallStepperOptions = {},
): Chart {
  if (!Array.isArray(recording?.steps) || !Array.isArray(recording.calls)) {
    throw new TypeError(
      "callStepper takes a recording: callStepper(await traceCalls(() => f(…))).",
    );
  }
  const { steps, notes, cut, error } = recording;
  const { story, captions } = tellStory(recording);
  const { calls, noted } = story;
  const ending = [error && `The run ended with ${error}`, cut].filter(Boolean);
  captions.push([captions.pop(), ...ending].join("\n"));
  const events = steps.map(({ kind, call }, step) => [
    !calls[call ?? -1]?.isCallback && (kind === "throw" ? "return" : kind),
    kind === "call" && calls[call!].repeats !== undefined && "repeat",
    noted.includes(step) && "note",
  ]);
  return framed({
    title,
    subtitle: totals(story, recording),
    story: [inSentences(story), ...notes, ...ending].join(" "),
    panels: [arrange(story, STEPPER_WIDTH, HEIGHT)],
    captions,
    jumps: jumpsTo(["call", "return", "repeat", "note"], events),
    stillStep: noted[0] ?? lastDeepestStep(story),
    unsized: { calls: JSON.stringify(story) },
  });
}

function totals({ calls, noted }: CallStory, { cut, error }: Recording): string {
  const repeats = calls.filter((call) => call.repeats !== undefined).length;
  const callbacks = calls.filter(({ isCallback }) => isCallback).length;
  return [
    counted(calls.length - callbacks, "call"),
    callbacks > 0 && `, ${counted(callbacks, "callback")}`,
    repeats > 0 && `, ${counted(repeats, "repeat")}`,
    noted.length > 0 && `, ${counted(noted.length, "note")}`,
    error && ". The run ended with an error",
    cut && ". The recording is cut: only the start of the run is drawn",
  ]
    .filter(Boolean)
    .join("");
}

function treeDepths(story: CallStory): number[] {
  return depthsOf(story).map((depth, id) => (story.calls[id].isCallback ? 0 : depth));
}

/** By then much of the tree has grown, and the variables are at their fullest. */
function lastDeepestStep(story: CallStory): number {
  const { calls } = story;
  const depths = treeDepths(story);
  const call = calls[depths.lastIndexOf(depths.reduce((a, b) => Math.max(a, b), 0))];
  return call?.ended ?? call?.born ?? 0;
}

function inSentences(story: CallStory): string {
  const [first] = story.calls;
  if (!first) return "None of your own functions was called.";
  const depth = treeDepths(story).reduce((a, b) => Math.max(a, b));
  const result = first.result && `, which ${first.threw ? "throws" : "returns"} ${first.result[0]}`;
  return (
    `The code is drawn beside its variables and its tree of calls, which has ${counted(depth, "level")}. ` +
    `The first call is ${callText(story, 0, 100)}${result ?? ""}.`
  );
}
