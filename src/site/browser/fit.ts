// Lays the course's charts out again for a narrow screen, where merely shrinking them would leave
// nothing legible. A chart of any other make is left as it is, and shrinks.
import { narrowStepper, panelsOf } from "./narrow-stepper.js";
import { rowsOf, setLegend, type Grid, type Size, type Spec } from "./spec.js";

const NARROW = 620;
const BAR_HEIGHT = 16;
const NAME_HEIGHT = 14;

/** Will `fitted` draw the chart with less detail than it has at full size? */
export function isReduced(spec: Spec, width: number): boolean {
  return width < NARROW && spec.usermeta?.tree !== undefined;
}

/** The charts to stand one above the other, in place of this one. Each shrinks by itself. */
export function fitted(original: Spec, room: Size, isEnlarged: boolean): Spec[] {
  const spec = structuredClone(original);
  const { width } = room;
  if (width >= NARROW || !spec.usermeta) return [spec];
  if (isReduced(spec, width)) return isEnlarged ? panelsOf(spec) : narrowStepper(spec, room);
  const kind = spec.layer?.[0].mark?.type;
  if (spec.usermeta.grid) wrapPictures(spec, spec.usermeta.grid, width);
  else if (kind === "line" || kind === "bar") narrowPlot(spec, kind, width);
  return [spec];
}

function wrapPictures(spec: Spec, { across, down, gap, count }: Grid, width: number): void {
  const before = Math.round((spec.width! + gap) / across);
  const after = Math.max(1, Math.min(before, Math.round(width / across)));
  for (const row of rowsOf(spec)) {
    const [column, line] = [
      Math.floor((row.x + gap / 2) / across),
      Math.floor((row.y + gap / 2) / down),
    ];
    const index = line * before + column;
    const dx = ((index % after) - column) * across;
    const dy = (Math.floor(index / after) - line) * down;
    Object.assign(row, { x: row.x + dx, y: row.y + dy });
    if (row.x2 !== undefined) Object.assign(row, { x2: row.x2 + dx, y2: row.y2! + dy });
  }
  Object.assign(spec, {
    width: after * across - gap,
    height: Math.ceil(count / after) * down - gap,
  });
}

/** A legend goes under its plot, and each bar's name above its bar. */
function narrowPlot(spec: Spec, kind: "line" | "bar", width: number): void {
  Object.assign(spec, { width, autosize: { type: "fit-x", contains: "padding" } });
  setLegend(spec, { orient: "bottom", direction: "vertical" });
  const y = spec.encoding?.y;
  if (kind === "line" || !y) return;
  Object.assign(spec.encoding!.x.axis ?? {}, { labelSeparation: 8 });
  const row = spec.height! / rowsOf(spec).length + NAME_HEIGHT;
  spec.height = row * rowsOf(spec).length;
  const paddingInner = 1 - BAR_HEIGHT / row;
  y.scale = { paddingInner, paddingOuter: paddingInner / 2, align: 1 };
  y.axis = {
    ...(y.axis as object),
    ticks: false,
    domain: false,
    labelAlign: "left",
    labelPadding: 0,
    labelOffset: BAR_HEIGHT + NAME_HEIGHT / 2 - row,
  };
}
