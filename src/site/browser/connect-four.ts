// Passes each press on a Connect Four board to its script, which the first press fetches.
import { complain } from "./complain.js";
import { load } from "./load.js";

/** What live/connect-four/main.tsx offers. */
interface Player {
  press(section: Element, button: HTMLButtonElement): Promise<void>;
}

export function offerConnectFour(section: HTMLElement): void {
  const columns = [...section.querySelectorAll<HTMLElement>("[name=column]")];
  section.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    if (!button) return;
    load<Player>("connect-four")
      .then(({ press }) => press(section, button))
      .catch(complain);
  });
  section.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = columns.indexOf(event.target as HTMLElement);
    const step = at < 0 ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const column = step ? columns.at((at + step) % columns.length) : columns[Number(event.key) - 1];
    if (!column) return;
    event.preventDefault();
    column.focus();
    if (!step) column.click();
  });
}
