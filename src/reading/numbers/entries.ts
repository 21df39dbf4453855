/** The numbers, and the line of each. There may be millions, too many to give each an object. */
export interface Entries {
  values: number[];
  lines: number[];
}
