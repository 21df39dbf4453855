// One piece of code that the course supplies and the reader may change: a cell or an answer.
import { computed, signal } from "@preact/signals";
import { withPlainLineEnds } from "../../../course/code/text.js";
import { draftItem, keeping, wordingOf, type DraftItem, type Wording } from "./items.js";
import { store } from "./store.js";

export class Draft {
  private readonly item = computed(() => {
    const item = store.draft(this.key) ?? draftItem("", "");
    // What is stored only for its other versions follows the course's text.
    return item.text === item.base ? { ...item, text: this.original, base: this.original } : item;
  });
  private readonly currentText = computed(() => this.item.value.text);
  private readonly beforePutBack = signal<Wording | undefined>(undefined);
  /** As an editor holds it: with "\n" alone between lines. */
  readonly original: string;

  constructor(
    readonly key: string,
    original: string,
    /** The course has no such cell, so it must be stored even while it is empty. */
    readonly isOwn = false,
  ) {
    this.original = withPlainLineEnds(original);
  }

  get text(): string {
    return this.currentText.value;
  }

  get isEdited(): boolean {
    return this.text !== this.original;
  }

  /** Such code runs only once the reader has asked for it. */
  get isFromFile(): boolean {
    return this.isEdited && this.item.value.isFromFile;
  }

  /** Has the course changed its own text since this edit began? */
  get isCorrected(): boolean {
    return this.isEdited && !this.isOwn && this.item.value.base !== this.original;
  }

  get others(): Wording[] {
    return this.item.value.others;
  }

  get canUndoPutBack(): boolean {
    return !this.isEdited && this.beforePutBack.value !== undefined;
  }

  write(text: string): void {
    this.save(this.isEdited ? { text } : { text, base: this.original, isFromFile: false });
  }

  /** The reader has asked to run it. */
  accept(): void {
    if (this.isFromFile) this.save({ isFromFile: false });
  }

  /** Takes the text of a file. */
  open(text: string): void {
    const opened = { text: withPlainLineEnds(text), base: this.original, isFromFile: true };
    if (opened.text !== this.text) this.switchTo(opened);
  }

  /** The present edit is kept as another version. */
  switchTo(wording: Wording): void {
    this.save(wording, this.isEdited ? [this.item.value] : []);
  }

  forget({ text }: Wording): void {
    this.save({ others: this.others.filter((other) => other.text !== text) });
  }

  putBack(): void {
    this.beforePutBack.value = wordingOf(this.item.value);
    this.save({ text: this.original, base: this.original });
  }

  undoPutBack(): void {
    this.save(this.beforePutBack.value!);
    this.beforePutBack.value = undefined;
  }

  takeCorrection(): void {
    this.switchTo({ text: this.original, base: this.original, isFromFile: false });
  }

  declineCorrection(): void {
    this.save({ base: this.original });
  }

  private save(change: Partial<DraftItem>, kept: Wording[] = []): void {
    const item = keeping({ ...this.item.value, ...change }, kept);
    const holdsWork = item.text !== this.original || item.others.length > 0 || this.isOwn;
    void store.set(this.key, holdsWork ? item : undefined);
  }
}
