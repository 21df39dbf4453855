// One code cell of the page: its editor, its outputs, and the words that say how far to trust them.
import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import type { CellOutput } from "../../../cells/outputs.js";
import { NEEDS_NODE, SAVED } from "../../pages/code-cell.js";
import type { Assist } from "../editor/assist.js";
import { attachEditor, type Editor } from "../editor/editor.js";
import type { Ending } from "../session/session.js";
import { answerCalledBy } from "../homework/answers.js";
import type { Draft } from "../work/draft.js";
import { DraftOffers, EditMark } from "../work/draft-notes.js";
import { OutputArea } from "./outputs.js";

/** What a cell needs from the page around it. */
export interface Surroundings {
  run(cell: LiveCell): void;
  assistFor(id: string): Assist;
  /** The cells above whose names it reads. */
  needs(id: string): LiveCell[];
}

interface Run {
  count: number;
  /** The text, at that time, of the cell and of each cell that it needs. */
  texts: Map<LiveCell, string>;
  /** The homework's answer at that time, if any of those cells calls it. */
  answer: string | undefined;
  outputs: CellOutput[];
}

/** For each phase, a name for the style sheet and the words for the reader. */
const STATES = {
  queued: ["busy", "Waiting…"],
  running: ["busy", "Running…"],
  ok: ["fresh", "Fresh result"],
  error: ["failed", "Ended with an error"],
  stopped: ["stopped", "Stopped"],
  cancelled: ["stopped", "Not run: a cell above failed or was stopped"],
  "needs-node": ["saved", NEEDS_NODE],
};

export class LiveCell {
  readonly id: string;
  readonly editor: Editor;
  private readonly area: OutputArea;
  private readonly phase = signal<keyof typeof STATES | undefined>(undefined);
  private readonly run = signal<Run | undefined>(undefined);
  private readonly hasSavedOutputs: boolean;

  constructor(
    readonly element: HTMLElement,
    readonly draft: Draft,
    private readonly page: Surroundings,
  ) {
    this.id = element.dataset.id!;
    this.area = new OutputArea(this.part("outputs"));
    this.hasSavedOutputs = this.part("outputs").hasChildNodes();
    if (this.part("state").textContent === NEEDS_NODE) this.phase.value = "needs-node";
    const [assist, onRun] = [page.assistFor(this.id), () => page.run(this)];
    this.editor = attachEditor(this.part("code-box"), { draft, assist, onRun });
    render(<DraftOffers draft={draft} noun="cell" />, this.part("offers"));
    if (!draft.isOwn) render(<EditMark draft={draft} />, this.part("marks"));
    const state = computed(() => this.state().join("\n"));
    effect(() => {
      [element.dataset.state, this.part("state").textContent] = state.value.split("\n");
    });
  }

  part(name: string): HTMLElement {
    return this.element.querySelector(`.${name}`)!;
  }

  /** For a downloaded notebook. Nothing, if what is shown does not belong to the present code. */
  get result(): Pick<Run, "count" | "outputs"> | "saved" | undefined {
    return this.changedCell() || this.hasAnswerChanged() ? undefined : (this.run.value ?? "saved");
  }

  queue(): void {
    this.phase.value = "queued";
  }

  begin(count: number): void {
    const cells = [this, ...this.page.needs(this.id)];
    const texts = new Map(cells.map((cell) => [cell, cell.draft.text]));
    this.run.value = {
      count,
      texts,
      answer: answerCalledBy([...texts.values()].join("\n")),
      outputs: [],
    };
    this.phase.value = "running";
    this.area.holdHeight();
    this.area.show([]);
  }

  show(outputs: CellOutput[]): void {
    this.run.value = { ...this.run.value!, outputs };
    this.area.show(outputs);
  }

  end(ending: Ending): void {
    this.phase.value = ending;
    void this.area.releaseHeight();
  }

  private state(): string[] {
    const [phase, run] = [this.phase.value, this.run.value];
    const hasOutputs = run ? run.outputs.length > 0 : this.hasSavedOutputs;
    const isSettled = phase !== "queued" && phase !== "running" && phase !== "needs-node";
    const changed = isSettled && (run || hasOutputs) && this.changedCell();
    if (changed && phase !== "cancelled" && phase !== "stopped")
      return [
        "outdated",
        `Out of date: ${changed === this ? "the code" : "a cell above"} has changed`,
      ];
    if (isSettled && this.hasAnswerChanged())
      return ["outdated", "Out of date: your answer has changed"];
    if (phase === "ok" && !hasOutputs) return ["fresh", "Done"];
    return phase ? STATES[phase] : ["saved", hasOutputs ? SAVED : ""];
  }

  private hasAnswerChanged(): boolean {
    const run = this.run.value;
    return run !== undefined && run.answer !== answerCalledBy([...run.texts.values()].join("\n"));
  }

  /** This cell, or one that it needs, whose code is not what the outputs were made from. */
  private changedCell(): LiveCell | undefined {
    const texts = this.run.value?.texts;
    const hasChanged = (cell: LiveCell): boolean =>
      texts ? texts.get(cell) !== cell.draft.text : cell.draft.isEdited;
    return hasChanged(this) ? this : this.page.needs(this.id).find(hasChanged);
  }
}
