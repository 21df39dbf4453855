// Completion, documentation and type errors in the editor. The type checker supplies them.
import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { linter, lintKeymap } from "@codemirror/lint";
import { StateEffect, StateField, type Extension } from "@codemirror/state";
import {
  EditorView,
  hoverTooltip,
  keymap,
  showTooltip,
  tooltips,
  type Tooltip,
} from "@codemirror/view";

export interface Assist {
  problems(source: string): Promise<{ from: number; to: number; message: string }[]>;
  complete(source: string, at: number): Promise<{ from: number; to: number; names: string[] }>;
  describe(source: string, at: number): Promise<string | undefined>;
}

const pin = StateEffect.define<Tooltip | null>();

/** The documentation that a key has asked for. It goes when the cursor moves. */
const pinned = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, docChanged, selection }) {
    for (const effect of effects) if (effect.is(pin)) return effect.value;
    return docChanged || selection ? null : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

export function assistance(assist: Assist): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/(?<![\w$])[a-z_$][\w$]*\.?|[)\]]\./i))
      return null;
    const { from, to, names } = await assist.complete(context.state.doc.toString(), context.pos);
    if (names.length === 1 && names[0] === context.state.sliceDoc(from, to)) return null;
    return { from, to, options: names.map((label) => ({ label })), filter: false };
  }

  async function describe(view: EditorView, at: number): Promise<Tooltip | null> {
    const text = await assist.describe(view.state.doc.toString(), at);
    return text ? documentation(text, view.state.wordAt(at)?.from ?? at) : null;
  }

  /** Shift+Tab is taken once for each place of the cursor, and only just after a name's letter. */
  let describedAt: unknown;
  function describeAtCursor(view: EditorView): boolean {
    const { selection, doc } = view.state;
    const { head } = selection.main;
    if (describedAt === selection || !/[\w$(]/.test(doc.sliceString(head - 1, head))) return false;
    describedAt = selection;
    void describe(view, head).then((tooltip) => {
      if (view.state.selection !== selection || !view.hasFocus) return;
      const shown = tooltip ?? documentation("There is no documentation for this.", head);
      view.dispatch({ effects: pin.of(shown) });
    });
    return true;
  }

  function unpin(view: EditorView): boolean {
    if (!view.state.field(pinned)) return false;
    view.dispatch({ effects: pin.of(null) });
    return true;
  }

  // The type checker is large. An editor that only shows stored work does not fetch it.
  let isInUse = false;
  const problems = linter(
    async ({ state }) => {
      const found = isInUse ? await assist.problems(state.doc.toString()) : [];
      return found.map((problem) => ({ ...problem, severity: "error" }));
    },
    { delay: 500, needsRefresh: ({ focusChanged, view }) => focusChanged && view.hasFocus },
  );

  return [
    EditorView.domEventObservers({ focus: () => void (isInUse = true) }),
    EditorView.focusChangeEffect.of(() => pin.of(null)),
    // Enter makes a new line, unless the reader has moved into the list.
    autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
    hoverTooltip(describe, { hideOnChange: true }),
    tooltips({ tooltipSpace: belowTheBar }),
    pinned,
    problems,
    keymap.of([
      { key: "Tab", run: (view) => acceptCompletion(view) || acceptFirst(view) },
      { key: "Shift-Tab", run: describeAtCursor },
      { key: "Escape", run: unpin },
      ...lintKeymap,
    ]),
  ];
}

function acceptFirst(view: EditorView): boolean {
  return moveCompletionSelection(true)(view) && acceptCompletion(view);
}

function documentation(text: string, pos: number): Tooltip {
  const dom = document.createElement("div");
  Object.assign(dom, { className: "documentation", role: "status", textContent: text });
  return { pos, create: () => ({ dom }) };
}

function belowTheBar(): { top: number; left: number; bottom: number; right: number } {
  const { clientWidth, clientHeight } = document.documentElement;
  return { top: 60, left: 4, bottom: clientHeight, right: clientWidth - 4 };
}
