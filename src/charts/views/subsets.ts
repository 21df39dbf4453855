import { subsetOf, sumOf, type Item, type TreeShape } from "../../puzzles/index.js";
import { palette } from "../palette.js";
import type { Shape, Standing, View } from "../drawing/shapes.js";
import { sizeToFit, textWidth } from "../drawing/text.js";
import { chip, chipRows, colourOfChoice, paragraph } from "./parts.js";

const WIDTH = 230;
/** The target stands here, which leaves room to overshoot. */
const TARGET_X = 170;

/** The weights taken, as one bar against the target, over all the weights. */
export function subsetView(
  weights: readonly number[],
  target: number,
  shape: TreeShape = "fixed",
): View<number> {
  const summary = (taken: number[], undecided: number): string =>
    `Sum ${sumOf(taken.map((i) => weights[i]))}; ${sumOf(weights.slice(undecided))} is undecided`;
  return barView(weights, weights.map(String), { name: "target", size: target }, shape, summary);
}

/** The weight packed, against the capacity, over each item's value and weight. */
export function knapsackView(items: readonly Item[], capacity: number): View<number> {
  const total = (taken: number[], part: keyof Item): number =>
    sumOf(taken.map((i) => items[i][part]));
  return barView(
    items.map(({ weight }) => weight),
    items.map(({ weight, value }) => `$${value}, ${weight} kg`),
    { name: "capacity", size: capacity },
    "fixed",
    (taken) => `$${total(taken, "value")}, ${total(taken, "weight")} kg`,
  );
}

function barView(
  weights: readonly number[],
  labels: string[],
  limit: { name: string; size: number },
  shape: TreeShape,
  summary: (taken: number[], undecided: number) => string,
): View<number> {
  const chips = chipRows(labels, WIDTH, 104);
  const heading = `${limit.name} ${limit.size}`;
  const places = weights.map((_, place) => place);
  const xOf = (sum: number): number =>
    Math.min(WIDTH, Math.round((sum / Math.max(limit.size, 1)) * TARGET_X));

  function bar(taken: number[], lastDecided: number, standing: Standing): Shape[] {
    let sum = 0;
    return taken.flatMap((place) => {
      const x = xOf(sum);
      sum += weights[place];
      const box = { x, y: 24, width: Math.max(0, xOf(sum) - x - 1), height: 30 };
      const tint = chip("", box, colourOfChoice(place === lastDecided, standing));
      // The number keeps clear of the target's line, on whichever side has more of the box.
      const cut = Math.min(Math.max(TARGET_X, x), x + box.width);
      const [left, right] = cut - x > box.width / 2 ? [x, cut] : [cut, x + box.width];
      const text = String(weights[place]);
      if (right - left < textWidth(text) + 4) return tint;
      return [...tint, { kind: "text", x: (left + right) / 2, y: 40, text }];
    });
  }

  return {
    width: WIDTH,
    height: chips.height,
    describe(choice, path) {
      if (shape === "variable") return `taking ${labels[choice - 1]}`;
      return `${choice ? "taking" : "leaving"} ${labels[path.length]}`;
    },
    draw(path, standing) {
      const taken = subsetOf(places, path, shape);
      const decided = shape === "fixed" ? path.length : (path.at(-1) ?? 0);
      // A pruned choice may be to leave a weight out, which adds nothing to the bar.
      const colour = standing === "pruned" ? palette.pruned : undefined;
      const colourOf = (place: number): string => {
        if (taken.includes(place)) return colourOfChoice(place === decided - 1, standing);
        return place < decided ? "transparent" : palette.faint;
      };
      return [
        {
          kind: "box",
          x: 0,
          y: 24,
          width: TARGET_X,
          height: 30,
          colour: palette.faint,
          opacity: 0.5,
        },
        { kind: "line", x: TARGET_X, y: 18, x2: TARGET_X, y2: 60, thickness: 2 },
        {
          kind: "text",
          x: TARGET_X,
          y: 9,
          text: heading,
          size: sizeToFit(heading, 2 * (WIDTH - TARGET_X), 12),
        },
        ...bar(taken, decided - 1, standing),
        ...paragraph(summary(taken, decided), 74, WIDTH).map((line) => ({ ...line, colour })),
        ...chips.draw(colourOf),
      ];
    },
  };
}
