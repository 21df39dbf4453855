export type { Chart } from "./chart.js";
export { palette } from "./palette.js";
export * from "./picture.js";
export * from "./plots.js";
export type { Shape, Standing, View } from "./shapes.js";
export * from "./stepper.js";
export * from "./views/queens.js";
