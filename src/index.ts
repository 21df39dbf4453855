// What a notebook gets from `import { … } from "backtracking-course"`.
import { nodeHost } from "./fast/node.js";
import { setDefaultHost } from "./fast/threads/host.js";

setDefaultHost(nodeHost);

export * from "./charts/index.js";
export { check, timeAnswer, tryAnswer, type CheckOptions } from "./judge/node/in-cells.js";
export { inSandbox } from "./judge/sandbox/in-sandbox.js";
export { show } from "./cells/show.js";
export type { Attempt } from "./judge/in-cells/attempts.js";
export { traceCalls } from "./cells/recording/trace-calls.js";
export * from "./games/index.js";
export * from "./fast/index.js";
export * from "./puzzles/index.js";
export * from "./reading/index.js";
export * from "./search/index.js";
