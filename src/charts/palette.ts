/**
 * The course's colours, each with one meaning. They come from Okabe and Ito's colour-blind-safe
 * set, and read on a white or a near-black page.
 */
export const palette = {
  live: "#2b8fd0",
  expanding: "#e69f00",
  solution: "#009e73",
  pruned: "#d55e00",
  dead: "#8f8f8f",
  other: "#cc79a7",
  /** The page's text colour: dark in a light theme, light in a dark one. */
  ink: "currentColor",
  /** A tint for chessboard squares, grid lines and the like. */
  faint: "rgba(128, 128, 128, 0.22)",
} as const;

/** For the series of a plot, where colours only tell lines apart. */
export const seriesColours: string[] = [
  palette.live,
  palette.expanding,
  palette.other,
  palette.solution,
  palette.pruned,
  palette.dead,
];
