// Code that came from a file runs only when the reader has asked for it.
import { Code } from "../../pages/code-box.js";
import { showDialog } from "../dialog.js";
import type { Draft } from "./draft.js";

/** Shows whichever of these came from a file, and asks. Without any, the answer is yes. */
export async function mayRun(drafts: Draft[]): Promise<boolean> {
  const shown = drafts
    .filter((draft) => draft.isFromFile)
    .map((draft) => ({ draft, text: draft.text }));
  if (shown.length === 0) return true;
  const choice = await showDialog(
    "Run code from a file?",
    <>
      <p>This may run the code below. It came from a file, and you have not run it here before.</p>
      <p class="buttons">
        <button type="button" value="no">
          Cancel
        </button>
        <button type="button" value="yes" class="primary">
          Run this code
        </button>
      </p>
      {shown.map(({ text }) => (
        <Code source={text} />
      ))}
    </>,
  );
  if (choice !== "yes") return false;
  for (const { draft, text } of shown) if (draft.text === text) draft.accept();
  // Another tab may have loaded more while the question was open.
  return mayRun(drafts);
}
