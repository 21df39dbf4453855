// The script that makes a page live. browser/first-use.ts loads it.
import { startProgress } from "./homework/progress.js";
import { startHomework } from "./homework/start-homework.js";
import { offerStop } from "./running.js";
import { startWork } from "./work/start-work.js";

export { act } from "./actions.js";

export async function start(): Promise<void> {
  await startWork();
  offerStop();
  startProgress();
  // Without a session there is no type checker.
  startHomework(() => ({
    problems: async () => [],
    complete: async (_, at) => ({ from: at, to: at, names: [] }),
    describe: async () => undefined,
  }));
}
