// How far the reader is with a homework, from what the browser has stored.
import { counted } from "../../../charts/words.js";
import { answerKey } from "../work/items.js";
import { store } from "../work/store.js";

export interface Standing {
  words: string;
  /** From 0 to 1: how much the answer that is there now is known to pass. */
  share: number;
}

/** Nothing, while the answer is the starter. */
export function standingOf(id: string): Standing | undefined {
  const [draft, progress] = [store.draft(answerKey(id, `${id}.ts`)), store.progress(id)];
  if (!draft || draft.text === draft.base) return undefined;
  if (!progress) return { words: "Not checked yet", share: 0 };
  if (progress.text !== draft.text) return { words: "Changed since its last check", share: 0 };
  const { passed, total } = progress;
  if (total === 0) return { words: "Marked when you hand in", share: 1 };
  return { words: `${passed} of ${counted(total, "group")} passed`, share: passed / total };
}
