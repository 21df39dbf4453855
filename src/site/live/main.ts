// The script that makes a page live. browser/first-use.ts loads it.
import { offerStop } from "./running.js";
import { startWork } from "./work/start-work.js";

export { act } from "./actions.js";

export async function start(): Promise<void> {
  await startWork();
  offerStop();
}
