export * from "./covers.js";
export { InputError } from "./lines.js";
export * from "./numbers.js";
export * from "./positions.js";
export * from "./sudokus.js";
