// What is still possible at one node of a search. Each choice works on a copy, so there is nothing
// to undo. Variables and values are numbers here; `network` has their names.
import type { Network } from "./network.js";

export const OPEN = -1;

export class Domains {
  /** What was struck out of this copy, and has not been followed up yet. */
  readonly struck: { variable: number; value: number }[] = [];
  /** Where a propagation failed: the variables that its objection is about. */
  conflict: readonly number[] = [];

  constructor(
    readonly network: Network,
    /** The values that each variable may still take. A list is replaced, and never changed. */
    private readonly left: (readonly number[])[] = [...network.domains],
    /** Each variable's value, or `OPEN`. */
    readonly settled: number[] = left.map(() => OPEN),
  ) {}

  copy(): Domains {
    return new Domains(this.network, [...this.left], [...this.settled]);
  }

  /** How many values each variable has left. */
  get sizes(): number[] {
    return this.left.map((values) => values.length);
  }

  valuesOf(variable: number): readonly number[] {
    return this.left[variable];
  }

  allows(variable: number, value: number): boolean {
    return this.left[variable].includes(value);
  }

  /** Strikes out the values that fail the test, and says whether the variable has any left. */
  keepOnly(variable: number, isKept: (value: number) => boolean): boolean {
    const kept: number[] = [];
    for (const value of this.left[variable]) {
      if (isKept(value)) kept.push(value);
      else this.struck.push({ variable, value });
    }
    this.left[variable] = kept;
    return kept.length > 0;
  }

  /** Strikes out one value, and says whether the variable has any left. */
  strike(variable: number, value: number): boolean {
    return this.keepOnly(variable, (other) => other !== value);
  }

  settle(variable: number, value: number): void {
    this.settled[variable] = value;
    this.keepOnly(variable, (other) => other === value);
  }

  /** Notes where the trouble is, for a picture, and returns the reason. */
  objectTo(variables: readonly number[], reason: string): string {
    this.conflict = variables;
    return reason;
  }

  /** The values left to each variable, by name. */
  candidates(): Record<string, unknown[]> {
    const { names, values } = this.network;
    return Object.fromEntries(
      names.map((name, variable) => [name, this.valuesOf(variable).map((value) => values[value])]),
    );
  }
}
