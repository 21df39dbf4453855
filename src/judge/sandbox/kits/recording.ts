// This is used only in a run of its own, for `stepAnswer`.
import { prepareRealm } from "../../../cells/recording/realm.js";
import { record, type Run } from "../../../cells/recording/record.js";
import type { RecordingKit } from "../protocol.js";

const recordingKit: RecordingKit = {
  prepare: prepareRealm,
  record(call, limits) {
    const made = record(call, { ...limits, keepsFirstCall: true });
    // The value need not be data, and the last step has a snapshot of it.
    return made instanceof Promise ? made : { ...(made as Run).recording, value: undefined };
  },
};

Object.assign(globalThis, { recordingKit });
