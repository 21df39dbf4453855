// While any code runs, the page is busy and its Stop button is shown.
import { onAction } from "./actions.js";

const running = new Set<{ stop(): void }>();
/** Where the focus goes when the Stop button, which had it, is gone. */
let origin: Element | null = null;

export function offerStop(): void {
  const stopAll = (): void => running.forEach(({ stop }) => stop());
  onAction("stop", stopAll);
  // By keyboard, the button may be far away.
  addEventListener("keydown", ({ key, defaultPrevented }) => {
    const isForOther = defaultPrevented || document.querySelector("dialog[open], :popover-open");
    if (key === "Escape" && !isForOther) stopAll();
  });
}

export async function whileRunning<T>(work: Promise<T>, stop: () => void): Promise<T> {
  const job = { stop };
  if (running.size === 0) origin = document.activeElement;
  running.add(job);
  showState();
  try {
    return await work;
  } finally {
    running.delete(job);
    showState();
  }
}

function showState(): void {
  const isBusy = running.size > 0;
  const button = document.querySelector<HTMLElement>("[data-action=stop]")!;
  if (!isBusy && document.activeElement === button && origin instanceof HTMLElement)
    origin.focus({ preventScroll: true });
  button.hidden = !isBusy;
  document.querySelector("main")!.ariaBusy = String(isBusy);
}
