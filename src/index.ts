// What a notebook gets from `import { … } from "backtracking-course"`.
export * from "./charts/index.js";
export { check, type CheckOptions } from "./notebook/check.js";
export { inSandbox } from "./grading/sandbox/in-sandbox.js";
export { show } from "./notebook/show.js";
export { timeAnswer, tryAnswer, type Attempt } from "./notebook/try-answer.js";
export * from "./games/index.js";
export { solveConnectFours, type ConnectFourBatchOptions } from "./parallel/connect-four.js";
export * from "./parallel/index.js";
export * from "./puzzles/index.js";
export * from "./search/index.js";
