// What the reader should know about a draft, and the choices that go with it.
import type { JSX } from "preact";
import { Code } from "../../pages/code-box.js";
import type { Draft } from "./draft.js";

interface Props {
  draft: Draft;
  noun: "cell" | "answer";
}

/** One button does both jobs, so that it keeps the focus. */
export function EditMark({ draft }: { draft: Draft }): JSX.Element | null {
  if (!draft.isEdited && !draft.canUndoPutBack) return null;
  return (
    <span class="edit-mark">
      {draft.isEdited && <span>Edited</span>}
      <button
        type="button"
        class="quiet"
        onClick={() => (draft.isEdited ? draft.putBack() : draft.undoPutBack())}
      >
        {draft.isEdited ? "Put back" : "Undo put back"}
      </button>
    </span>
  );
}

export function DraftOffers({ draft, noun }: Props): JSX.Element {
  const source = noun === "cell" ? "cell" : "starter";
  return (
    <>
      {draft.isFromFile && (
        <p class="note warning">This code came from a file. Read it before you run it.</p>
      )}
      {draft.isCorrected && (
        <div class="note">
          <p>The course has changed this {source} since you edited it. This is its new version.</p>
          <Code source={draft.original} />
          <button type="button" onClick={() => draft.takeCorrection()}>
            Use the new version
          </button>
          <button type="button" onClick={() => draft.declineCorrection()}>
            Keep mine
          </button>
        </div>
      )}
      {draft.others.map((other) => (
        <details class="note" key={other.text}>
          <summary>
            {other.isFromFile
              ? `Another version of this ${noun} came from a file`
              : `Your other version of this ${noun} is kept here`}
          </summary>
          <Code source={other.text} />
          <button type="button" onClick={() => draft.switchTo(other)}>
            Use this version
          </button>
          <button type="button" onClick={() => draft.forget(other)}>
            Delete this version
          </button>
        </details>
      ))}
    </>
  );
}
