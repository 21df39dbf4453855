// The page's code cells, in order: the course's, and those that only the reader's work holds.
import { effect, signal, untracked } from "@preact/signals";
import { render } from "preact";
import { CodeCell } from "../../pages/code-cell.js";
import { Draft } from "../work/draft.js";
import { cellKey, draftItem, type DraftItem, type Place } from "../work/items.js";
import { store } from "../work/store.js";
import { LiveCell, type Surroundings } from "./live-cell.js";

export class CellList {
  private readonly inOrder = signal<LiveCell[]>([]);
  private readonly byId = new Map<string, LiveCell>();
  /** Added cells, and edits whose cell has left the course; each as it was last stored. */
  private readonly own = new Map<string, DraftItem>();

  constructor(
    private readonly page: string,
    private readonly surroundings: Surroundings,
  ) {}

  get cells(): LiveCell[] {
    return this.inOrder.value;
  }

  get(id: string): LiveCell {
    return this.byId.get(id)!;
  }

  around(part: Element): LiveCell {
    return this.get(part.closest<HTMLElement>(".cell")!.dataset.id!);
  }

  async start(): Promise<void> {
    for (const element of document.querySelectorAll<HTMLElement>(".cell")) {
      const key = cellKey(this.page, element.dataset.id!);
      const draft = new Draft(key, element.querySelector("textarea")!.defaultValue);
      this.byId.set(element.dataset.id!, new LiveCell(element, draft, this.surroundings));
    }
    await this.followNewIds();
    effect(() => {
      const stored = this.stored();
      untracked(() => this.showOwnCells(stored));
    });
  }

  addAfter(cell: LiveCell): void {
    const { after, rank } = this.placeOf(cell.id);
    const later = this.placesAfter(after).find((each) => each.rank > rank);
    const place = { after, rank: later ? (rank + later.rank) / 2 : rank + 1 };
    const id = `added-${newId()}`;
    void store.set(cellKey(this.page, id), { ...draftItem("", ""), place });
    this.get(id).editor.focus();
  }

  private stored(): Map<string, DraftItem> {
    const prefix = cellKey(this.page, "");
    const keys = [...store.items.keys()].filter(
      (key) => key.startsWith(prefix) && store.draft(key),
    );
    return new Map(keys.map((key) => [key.slice(prefix.length), store.draft(key)!]));
  }

  /** Cutting and pasting a cell in JupyterLab may give it a new id. Its text still tells which it is. */
  private async followNewIds(): Promise<void> {
    for (const [id, item] of this.stored()) {
      if (this.byId.has(id) || item.place) continue;
      const twins = [...this.byId.values()].filter(({ draft }) => draft.original === item.base);
      if (twins.length !== 1 || store.draft(twins[0].draft.key)) continue;
      await store.move(cellKey(this.page, id), twins[0].draft.key);
    }
  }

  private showOwnCells(stored: Map<string, DraftItem>): void {
    for (const [id, item] of stored) {
      const isNew = !this.byId.has(id);
      if (isNew || this.own.has(id)) this.own.set(id, item);
      if (isNew) this.insert(id);
    }
    for (const id of this.own.keys()) this.offerRemoval(this.get(id), !stored.has(id));
    const elements = [...document.querySelectorAll(".cell:not(.removed)")];
    const cells = elements.map((element) => this.around(element));
    if (cells.length !== this.cells.length || cells.some((cell, at) => cell !== this.cells[at]))
      this.inOrder.value = cells;
  }

  private insert(id: string): void {
    const holder = document.createElement("div");
    render(<CodeCell id={id} label="Your cell" source="" />, holder);
    const element = holder.firstElementChild as HTMLElement;
    const { after, rank } = this.placeOf(id);
    const above = this.placesAfter(after).findLast((each) => each.id !== id && each.rank <= rank);
    if (above) this.get(above.id).element.after(element);
    else this.placeFirst(element, after);
    const draft = new Draft(cellKey(this.page, id), "", true);
    this.byId.set(id, new LiveCell(element, draft, this.surroundings));
  }

  /** For a cell whose place the course no longer has. */
  private placeFirst(element: HTMLElement, after: string): void {
    const leftovers = document.querySelector<HTMLElement>(".leftovers")!;
    const [below] = this.placesAfter(after);
    leftovers.insertBefore(element, below ? this.get(below.id).element : null);
    leftovers.hidden = false;
  }

  /** A removed cell leaves one line, whose button brings it back. It is the same button. */
  private offerRemoval(cell: LiveCell, isRemoved: boolean): void {
    const toggle = (): Promise<void> =>
      store.set(cell.draft.key, isRemoved ? this.own.get(cell.id) : undefined);
    cell.element.classList.toggle("removed", isRemoved);
    render(
      <span class="edit-mark">
        <span>{isRemoved ? "Removed" : "Yours"}</span>
        <button type="button" class="quiet" onClick={toggle}>
          {isRemoved ? "Undo remove" : "Remove"}
        </button>
      </span>,
      cell.part("marks"),
    );
  }

  /** A cell that the course supplied heads its own group. */
  private placeOf(id: string): Place {
    return this.own.get(id)?.place ?? { after: id, rank: 0 };
  }

  private placesAfter(after: string): (Place & { id: string })[] {
    return [...this.byId.keys()]
      .map((id) => ({ id, ...this.placeOf(id) }))
      .filter((place) => place.after === after)
      .toSorted((a, b) => a.rank - b.rank);
  }
}

/** `crypto.randomUUID` is missing on a server without HTTPS. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
