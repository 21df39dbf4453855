// What an autograder may use, wherever it runs. Each host adds its own `autograder` function.
export { Random } from "../../search/random.js";
export { inSandbox } from "../sandbox/in-sandbox.js";
export type { Answer } from "./answer.js";
export * from "./cases.js";
export * from "./generated.js";
export type { HiddenTests, PublicTests } from "./judge.js";
export type { Shrinking } from "./shrink.js";
export * from "./stored.js";
