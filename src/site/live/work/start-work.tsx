// Opens the store, and says so on the page whenever work is at risk.
import { useSignal } from "@preact/signals";
import { render, type JSX } from "preact";
import { openShelf } from "../../browser/open-shelf.js";
import { thisFolder } from "../../browser/shelf.js";
import { onAction } from "../actions.js";
import { store } from "./store.js";
import { saveAllWork, showWork, TROUBLES } from "./work-dialog.js";

export async function startWork(): Promise<void> {
  await store.open(await openShelf(), thisFolder());
  // A page that the Back button brings back has heard nothing while it was away.
  addEventListener("pageshow", () => void store.refresh());
  addEventListener("beforeunload", (event) => store.hasUnkeptWork && event.preventDefault());
  onAction("show-work", showWork);
  render(<Warning />, document.querySelector(".storage")!);
}

function Warning(): JSX.Element | null {
  const dismissed = useSignal("");
  const { trouble } = store;
  const text = trouble.value ? TROUBLES[trouble.value] : otherNews();
  if (!text || text === dismissed.value) return null;
  return (
    <div class="note warning">
      <p role="status">{text}</p>
      <button type="button" onClick={trouble.value ? saveAllWork : showWork}>
        {trouble.value ? "Save all work" : "Show your work"}
      </button>
      <button type="button" class="quiet" onClick={() => (dismissed.value = text)}>
        Hide this
      </button>
    </div>
  );
}

function otherNews(): string | undefined {
  if (store.unreadable.length > 0)
    return "Some stored work is damaged, or is from a later version of the course. It is not shown, and is left as it is. “Save all work” includes it.";
  if (store.items.size === 0 && store.otherFolders.length > 0)
    return "This browser has work for a course in another folder. You can copy it here.";
  return undefined;
}
