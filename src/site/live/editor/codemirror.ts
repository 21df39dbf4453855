// The editor itself. It is a script of its own, which running a cell does not need.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, type Range } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { assistance, type Assist } from "./assist.js";

export interface ViewOptions {
  assist: Assist;
  onRun(): void;
  hasLineNumbers?: boolean;
}

export interface View {
  /** Shows a text that has changed elsewhere. */
  show(text: string): void;
  focus(line?: number): void;
}

const isFromOutside = Annotation.define<boolean>();

/** As in highlight.ts, so that the editor wraps each line where the page did. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines: Range<Decoration>[] = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const style = `--indent:${/^ */.exec(text)![0].length}`;
    lines.push(Decoration.line({ class: "line", attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
});

/** Takes the place of the box's text area, with its text, its selection and its focus. */
export function takeOver(
  box: HTMLElement,
  options: ViewOptions,
  onChange: (text: string) => void,
): View {
  const area = box.querySelector("textarea")!;
  const ends = [area.selectionStart, area.selectionEnd];
  const [anchor, head] = area.selectionDirection === "backward" ? ends.toReversed() : ends;
  const hadFocus = document.activeElement === area;
  const run = (): boolean => (options.onRun(), true);
  const view = new EditorView({
    doc: area.value,
    selection: { anchor, head },
    extensions: [
      keymap.of(["Shift-Enter", "Ctrl-Enter", "Mod-Enter"].map((key) => ({ key, run }))),
      assistance(options.assist),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      options.hasLineNumbers ? lineNumbers() : [],
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      history(),
      indentOnInput(),
      bracketMatching(),
      hangingIndent,
      EditorState.tabSize.of(2),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": area.ariaLabel!, tabindex: "0" }),
      // The page's bar covers the top of the window.
      EditorView.scrollMargins.of(() => ({ top: 64 })),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(isFromOutside)))
          onChange(state.doc.toString());
      }),
    ],
  });
  // The browser keeps what has the focus in its place on the screen, so it must be there already.
  box.querySelector("pre")!.replaceWith(view.dom);
  if (hadFocus) view.focus();
  area.remove();

  return {
    show(text) {
      const { doc, selection } = view.state;
      if (text === doc.toString()) return;
      const insert = view.state.toText(text);
      view.dispatch({
        changes: { from: 0, to: doc.length, insert },
        selection: { anchor: Math.min(selection.main.head, insert.length) },
        annotations: isFromOutside.of(true),
      });
    },
    focus(line) {
      const { doc } = view.state;
      if (line) {
        const { from } = doc.line(Math.min(line, doc.lines));
        view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
      }
      view.focus();
    },
  };
}
