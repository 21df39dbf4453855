// Joins a page's code box to a draft, and makes it a real editor at its first use.
import { effect } from "@preact/signals";
import { load } from "../../browser/load.js";
import { complain } from "../../browser/complain.js";
import type { Draft } from "../work/draft.js";
import type { View, ViewOptions } from "./codemirror.js";

export interface Editor {
  /** Lines count from 1. */
  focus(line?: number): void;
}

export function attachEditor(box: HTMLElement, options: ViewOptions & { draft: Draft }): Editor {
  const { draft } = options;
  const area = box.querySelector("textarea")!;
  let view: View | undefined;

  async function upgrade(): Promise<void> {
    const { takeOver } = await load<typeof import("./codemirror.js")>("codemirror");
    // A selection that is being dragged, or a character that is being composed, would be cut short.
    while (area.matches(":active, [data-composing]")) await new Promise(requestAnimationFrame);
    view ??= takeOver(box, options, (text) => draft.write(text));
  }
  const tryUpgrade = (): Promise<void> => upgrade().catch(complain);

  // Keys that came before this script were typed into the course's text, not into a stored edit.
  if (box.classList.contains("typed"))
    draft.switchTo({ text: area.value, base: draft.original, isFromFile: false });
  area.addEventListener("input", () => draft.write(area.value));
  area.addEventListener("focus", tryUpgrade);
  box.addEventListener("run", options.onRun);
  if (document.activeElement === area) void tryUpgrade();

  effect(() => {
    const { text } = draft;
    if (view) view.show(text);
    else if (area.value !== text) {
      area.value = text;
      box.classList.add("typed");
      void tryUpgrade();
    }
  });

  return {
    focus(line) {
      if (!view) area.focus();
      void tryUpgrade().then(() => view?.focus(line));
    },
  };
}
