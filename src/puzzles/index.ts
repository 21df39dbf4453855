export * from "./queens.js";
