export { mapInParallel } from "./map.js";
export type { BatchOptions, ParallelOptions, Task } from "./task.js";
