import { callStepper } from "../../charts/calls/call-stepper.js";
import type { Recording } from "../../charts/calls/recording.js";

/** The chart that `stepAnswer` shows. */
export function answerStepper(id: string, name: string, recording: Recording): object {
  return callStepper(recording, { title: `${name} in your ${id}.ts, step by step` });
}
