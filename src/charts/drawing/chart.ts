// The type of a finished chart. It names none of vega-lite's own types, which would take a
// notebook's compiler most of a second to read.

/** A vega-lite specification, ready for `show()`. */
export interface Chart {
  /** The chart in words, for a screen reader or a terminal. */
  description: string;
  [property: string]: unknown;
}
