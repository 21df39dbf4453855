// What the pages read, and change, in a chart.

export type Row = Record<string, unknown> & { x: number; y: number; x2?: number; y2?: number };

/** The parts of a vega-lite specification that are looked at here. */
export interface Spec {
  [property: string]: unknown;
  width?: number;
  height?: number;
  data?: { values?: Row[] };
  params?: { bind?: unknown }[];
  layer?: Spec[];
  hconcat?: Spec[];
  vconcat?: Spec[];
  mark?: { type?: string };
  encoding?: Record<string, Record<string, unknown>>;
  config?: { legend?: object };
  usermeta?: { tree?: string; grid?: Grid; maxHeight?: number };
}

export interface Size {
  width: number;
  height: number;
}

export interface Grid {
  across: number;
  down: number;
  gap: number;
  count: number;
}

export function rowsOf(spec: Spec): Row[] {
  return [...(spec.data?.values ?? []), ...(spec.layer ?? []).flatMap(rowsOf)];
}

export function setLegend(spec: Spec, legend: object): void {
  spec.config = { ...spec.config, legend: { ...spec.config?.legend, ...legend } };
}
