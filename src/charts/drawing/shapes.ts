// All that a puzzle needs to draw its state: boxes, lines, dots and text, measured in pixels from
// the top left corner. Dots cover lines, lines cover boxes, and text covers everything.
import type { Problem } from "../../search/index.js";

interface Placed {
  x: number;
  y: number;
  /** Any CSS colour; see `palette`. The default is the page's text colour. */
  colour?: string;
  opacity?: number;
}

export type Shape =
  | (Placed & { kind: "box"; width: number; height: number })
  | (Placed & { kind: "line"; x2: number; y2: number; thickness?: number })
  | (Placed & { kind: "dot"; radius: number })
  | (Placed & { kind: "text"; text: string; size?: number; align?: "left" | "center" | "right" });

export function moved(shape: Shape, across: number, down: number): Shape {
  const end = shape.kind === "line" && { x2: shape.x2 + across, y2: shape.y2 + down };
  return { ...shape, x: shape.x + across, y: shape.y + down, ...end };
}

/** What the search has just made of the path being drawn. */
export type Standing = "live" | "pruned" | "solution";

/** How to draw the state of a puzzle. */
export interface View<Choice> {
  width: number;
  height: number;
  /**
   * Draws the state after `path`. If it is `pruned`, the last choice is the one rejected. A stepper
   * also passes the problem that was searched.
   */
  draw(path: readonly Choice[], standing: Standing, searched?: Problem<Choice, unknown>): Shape[];
  /** A choice in a few words, for the caption. `path` stops before `choice`. */
  describe?(choice: Choice, path: readonly Choice[]): string;
  /** A choice in a character or two, for the tree. */
  label?(choice: Choice, path: readonly Choice[]): string;
  /** The drawing in words, for a reader who cannot see it. The default lists the choices. */
  inWords?(path: readonly Choice[], searched?: Problem<Choice, unknown>): string;
}

/** How to draw the positions of a game. */
export interface GameView<Position> {
  width: number;
  height: number;
  draw(position: Position): Shape[];
  /** The drawing in words, for a reader who cannot see it. */
  inWords?(position: Position): string;
}
