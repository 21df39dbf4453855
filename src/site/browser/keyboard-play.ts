// Lets the keyboard do what a click does. A mark that sets its own cursor is a place to play: one
// stop for Tab, the arrow keys between places, and Enter or Space to choose.
import type { View } from "vega";

/** vega keeps each mark's properties on its element. */
type Place = SVGElement & { __data__?: { cursor?: string } };

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function cursorOf({ __data__: mark }: Place): string | undefined {
  return mark?.cursor;
}

/** What each move changes is announced in `news`. */
export function offerKeyboardPlay(view: View, canvas: HTMLElement, news: HTMLElement): void {
  // vega makes new elements for each position, so a place is known by its number.
  const places = (): Place[] => [...canvas.querySelectorAll<Place>("path")].filter(cursorOf);
  let labels: (string | null)[] = [];

  function settleOn(current: number): void {
    for (const [i, place] of places().entries()) {
      place.role = "button";
      place.removeAttribute("aria-roledescription");
      place.ariaDisabled = String(cursorOf(place) !== "pointer");
      place.tabIndex = i === current ? 0 : -1;
    }
    labels = places().map((place) => place.ariaLabel);
  }

  async function afterMove(current: number): Promise<void> {
    await view.runAsync();
    const taken = places().filter(
      (place, i) => cursorOf(place) !== "pointer" && place.ariaLabel !== labels[i],
    );
    const said = [...taken, ...canvas.querySelectorAll("[role=status]")];
    news.textContent = said.map((part) => part.ariaLabel).join(". ");
    settleOn(current);
  }

  canvas.addEventListener("click", ({ target, isTrusted }) => {
    if (isTrusted) void afterMove(Math.max(0, places().indexOf(target as Place)));
  });
  canvas.addEventListener("keydown", async (event) => {
    let current = places().indexOf(event.target as Place);
    const isChoice = event.key === "Enter" || event.key === " ";
    if (current < 0 || event.altKey || !(isChoice || event.key in DIRECTIONS)) return;
    event.preventDefault();
    if (isChoice) {
      event.target!.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      await afterMove(current);
    } else {
      current = neighbour(places(), current, DIRECTIONS[event.key]);
      settleOn(current);
    }
    places()[current]?.focus();
  });
  settleOn(0);
  canvas.insertAdjacentHTML("afterend", '<p class="keys">Arrow keys move; Enter plays.</p>');
}

/** The nearest place that lies wholly in the direction, with a preference for straight ahead. */
function neighbour(places: Place[], from: number, [dx, dy]: [number, number]): number {
  const boxes = places.map((place) => place.getBoundingClientRect());
  const here = boxes[from];
  const distances = boxes.map((box) => {
    const across = Math.max(0, box.left - here.right, here.left - box.right);
    const down = Math.max(0, box.top - here.bottom, here.top - box.bottom);
    const [gap, aside] = dx === 0 ? [down, across] : [across, down];
    const isAhead = gap > 0 && (box.x - here.x) * dx + (box.y - here.y) * dy > 0;
    // Going up or down keeps to its column.
    return isAhead && (dx !== 0 || aside === 0) ? gap + 3 * aside : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? from : distances.indexOf(least);
}
