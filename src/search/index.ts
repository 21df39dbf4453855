export * from "./find.js";
export type { Limits } from "./limits.js";
export type { Bookkeeping, Objection, Optimisation, Problem } from "./problem.js";
export { Random } from "./random.js";
export { range } from "./range.js";
export type { Stats, Status } from "./stats.js";
export { pathTo, type Trace, type TraceNode, type TraceStep } from "./trace.js";
