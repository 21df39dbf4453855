export type { Domains } from "./domains.js";
export { checkModel, type Assignment, type Constraint, type Model } from "./model.js";
export * from "./ordering.js";
export * from "./propagation.js";
export * from "./satisfy.js";
