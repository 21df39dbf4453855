// Keeps the front page's progress in step with the stored work.
import { effect } from "@preact/signals";
import { NOT_STARTED, summaryOf } from "../../pages/progress.js";
import { standingOf } from "./standing.js";

export function startProgress(): void {
  const section = document.querySelector(".progress");
  if (!section) return;
  const rows = [...section.querySelectorAll("li")];
  effect(() => {
    let complete = 0;
    for (const row of rows) {
      const { words, share } = standingOf(row.dataset.id!) ?? { words: NOT_STARTED, share: 0 };
      row.querySelector(".standing")!.textContent = share === 1 ? `✓ ${words}` : words;
      row.style.setProperty("--share", String(share));
      if (share === 1) complete++;
    }
    section.querySelector("p")!.textContent = summaryOf(complete, rows.length);
  });
}
