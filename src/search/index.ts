export * from "./estimate.js";
export {
  explore,
  findAll,
  findBest,
  findFirst,
  type BestResult,
  type FirstResult,
  type Solutions,
} from "./find.js";
export type { Order } from "./order.js";
export { stateAfter } from "./cursor.js";
export type { Search, SearchOptions } from "./walker.js";
export * from "./watch.js";
export type { Limits } from "./limits.js";
export type { Bookkeeping, Objection, Optimisation, Problem } from "./problem.js";
export { Random } from "./random.js";
export { range } from "./range.js";
export type { Stats, Status } from "./stats.js";
export { pathTo, type Trace, type TraceNode, type TraceStep } from "./trace.js";
