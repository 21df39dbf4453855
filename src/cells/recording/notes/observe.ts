import type { Observation } from "../../../charts/calls/recording.js";

export function observe(_run: object): Observation[] {
  return [];
}
