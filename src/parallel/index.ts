export { mapInParallel } from "./map.js";
export type { ParallelOptions, Task } from "./task.js";
