/**
 * - `depth-first` goes on from the newest live node. It stores one path.
 * - `breadth-first` goes on from the oldest. It stores a whole level of the tree, and fails
 *   past five million nodes.
 * - `iterative-deepening` searches depth-first to depth 1, then again to depth 2, and so on. It
 *   stores one path, and counts a node each time that it passes through it.
 *
 * The last two are fair: they find shortest solutions first, and find every solution in the end,
 * even in an infinite tree.
 */
export type Order = "depth-first" | "breadth-first" | "iterative-deepening";
