// Light or dark: as the system has it, until the reader chooses the other.
const KEY = "backtracking-theme";
const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** A browser may forbid storage; the choice then lasts for this page alone. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function restoreTheme(): void {
  withStorage((storage) => (root.style.colorScheme = storage.getItem(KEY) ?? ""));
}

export function offerThemes(button: HTMLElement): void {
  const isDark = (): boolean =>
    root.style.colorScheme ? root.style.colorScheme === "dark" : systemIsDark.matches;
  const showState = (): void => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    const other = isDark() ? "light" : "dark";
    root.style.colorScheme = isDark() === systemIsDark.matches ? other : "";
    withStorage((storage) => storage.setItem(KEY, root.style.colorScheme));
    showState();
  });
  systemIsDark.addEventListener("change", showState);
  showState();
}
