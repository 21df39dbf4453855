// The reader's work. It is made of signals: whatever reads it follows it, from other tabs too.
import { batch, computed, signal } from "@preact/signals";
import type { Entry, Shelf } from "../../browser/shelf.js";
import {
  parseItem,
  progressKey,
  VERSION,
  type DraftItem,
  type Item,
  type Progress,
} from "./items.js";

/** An entry that cannot be read is left as it is. Its item then goes under the key with this added. */
const BESIDE = "~";

export class Store {
  private shelf!: Shelf;
  private folder = "";
  private readonly entries = signal<Entry[]>([]);
  /** Changes that the shelf has not taken yet; `undefined` is a removal. */
  private readonly waiting = signal(new Map<string, Item | undefined>());
  private readonly parsed = computed(() =>
    this.entries.value.map((entry) => ({ ...entry, item: parseItem(entry.text) })),
  );
  private readonly current = computed(() => {
    const items = this.itemsIn(this.folder);
    for (const [key, item] of this.waiting.value) {
      if (item) items.set(key, item);
      else items.delete(key);
    }
    return items;
  });

  /** Why work is not being kept, if it is not. */
  readonly trouble = signal<"forbidden" | "full" | undefined>(undefined);

  async open(shelf: Shelf, folder: string): Promise<void> {
    this.shelf = shelf;
    this.folder = folder;
    await Promise.all([shelf.follow(() => void this.refresh()), this.refresh()]);
  }

  async refresh(): Promise<void> {
    await this.shelf.read().then(
      (entries) => (this.entries.value = entries),
      () => (this.trouble.value = "forbidden"),
    );
  }

  get items(): ReadonlyMap<string, Item> {
    return this.current.value;
  }

  get hasUnkeptWork(): boolean {
    return this.trouble.value !== undefined && this.waiting.value.size > 0;
  }

  /** Entries that are damaged, or that a later version of the site wrote. */
  get unreadable(): Entry[] {
    return this.parsed.value.filter(({ folder, item }) => folder === this.folder && !item);
  }

  /** Other copies of the course, or other courses, that have work in the same storage. */
  get otherFolders(): string[] {
    const others = this.parsed.value.filter(({ folder, item }) => item && folder !== this.folder);
    return [...new Set(others.map(({ folder }) => folder))];
  }

  itemsIn(folder: string): Map<string, Item> {
    const items = new Map<string, Item>();
    for (const entry of this.parsed.value.toSorted((a, b) => a.key.length - b.key.length)) {
      if (entry.folder === folder && entry.item)
        items.set(entry.key.replace(new RegExp(`${BESIDE}+$`), ""), entry.item);
    }
    return items;
  }

  draft(key: string): DraftItem | undefined {
    const item = this.items.get(key);
    return item?.kind === "draft" ? item : undefined;
  }

  progress(exercise: string): Progress | undefined {
    const item = this.items.get(progressKey(exercise));
    return item?.kind === "progress" ? item : undefined;
  }

  setProgress(exercise: string, result: Pick<Progress, "passed" | "total" | "text">): void {
    const { passed, total, text } = result;
    const at = Date.now();
    void this.set(progressKey(exercise), {
      version: VERSION,
      kind: "progress",
      passed,
      total,
      text,
      at,
    });
  }

  set(key: string, item: Item | undefined): Promise<void> {
    return this.setAll(new Map([[key, item]]));
  }

  /** The old entry goes only once the new one is safe. */
  async move(from: string, to: string): Promise<void> {
    await this.set(to, this.items.get(from));
    if (!this.trouble.peek()) await this.set(from, undefined);
  }

  /** Takes effect at once. What the shelf refuses stays in memory, and is tried again next time. */
  async setAll(changes: ReadonlyMap<string, Item | undefined>): Promise<void> {
    const all = new Map([...this.waiting.peek(), ...changes]);
    this.waiting.value = all;
    const writes = await Promise.allSettled([...all].map(([key, item]) => this.write(key, item)));
    const failure = writes.find((write) => write.status === "rejected");
    await this.refresh();
    batch(() => {
      const written = new Map([...all].filter((_, at) => writes[at].status === "fulfilled"));
      this.waiting.value = new Map(
        [...this.waiting.peek()].filter(
          ([key, item]) => !written.has(key) || written.get(key) !== item,
        ),
      );
      const isFull = failure?.reason.name === "QuotaExceededError";
      this.trouble.value = failure && (isFull ? "full" : "forbidden");
    });
  }

  private write(key: string, item: Item | undefined): Promise<void> {
    const taken = new Set(this.unreadable.map((entry) => entry.key));
    while (taken.has(key)) key += BESIDE;
    return this.shelf.write(this.folder, key, item ? JSON.stringify(item) : null);
  }
}

export const store = new Store();
