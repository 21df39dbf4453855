// Where the reader's work lies: in localStorage, one entry for each piece of it.

const PREFIX = "backtracking:";

export interface Entry {
  /** The path of the site's folder. Two courses may share one origin, and so one storage. */
  folder: string;
  key: string;
  text: string;
}

/** A call fails if the browser forbids storage, and a write fails if it is full. */
export interface Shelf {
  read(): Promise<Entry[]>;
  /** `null` removes the entry. */
  write(folder: string, key: string, text: string | null): Promise<void>;
  /** Calls back when another tab has written. */
  follow(onChange: () => void): Promise<void>;
}

export const ownShelf: Shelf = {
  read: async () =>
    Object.entries<string>(localStorage).flatMap(([name, text]) => {
      const [, folder, key] = new RegExp(`^${PREFIX}([^#]*)#(.*)$`, "s").exec(name) ?? [];
      return key ? [{ folder, key, text }] : [];
    }),
  async write(folder, key, text) {
    if (text === null) localStorage.removeItem(`${PREFIX}${folder}#${key}`);
    else localStorage.setItem(`${PREFIX}${folder}#${key}`, text);
  },
  follow: async (onChange) => addEventListener("storage", () => onChange()),
};

export function thisFolder(): string {
  return new URL(".", location.href).pathname;
}
