// What is still possible at one node of a search. Each choice works on a copy, so there is nothing
// to undo. Variables and values are numbers here; `network` has their names.
import type { Network } from "./network.js";

export const OPEN = -1;

export class Domains {
  /** The (variable, value) pairs struck out of this copy and not yet followed up, flattened. */
  readonly struck: number[] = [];
  /** Where a propagation failed: the variables that its objection is about. */
  conflict: readonly number[] = [];

  private constructor(
    readonly network: Network,
    /** One row for each variable, with a 1 for each value that it may still take. */
    private readonly possible: Uint8Array,
    /** How many values each variable has left. */
    readonly sizes: number[],
    /** Each variable's value, or `OPEN`. */
    readonly settled: number[],
  ) {}

  static of(network: Network): Domains {
    const { domains, values } = network;
    const possible = new Uint8Array(domains.length * values.length);
    domains.forEach((domain, variable) => {
      for (const value of domain) possible[variable * values.length + value] = 1;
    });
    const sizes = domains.map((domain) => domain.length);
    return new Domains(
      network,
      possible,
      sizes,
      domains.map(() => OPEN),
    );
  }

  copy(): Domains {
    return new Domains(this.network, this.possible.slice(), [...this.sizes], [...this.settled]);
  }

  allows(variable: number, value: number): boolean {
    return this.possible[variable * this.network.values.length + value] === 1;
  }

  valuesOf(variable: number): number[] {
    return this.network.domains[variable].filter((value) => this.allows(variable, value));
  }

  /** Rules a value out, and says whether the variable has any left. */
  strike(variable: number, value: number): boolean {
    if (this.allows(variable, value)) {
      this.possible[variable * this.network.values.length + value] = 0;
      this.sizes[variable]--;
      this.struck.push(variable, value);
    }
    return this.sizes[variable] > 0;
  }

  settle(variable: number, value: number): void {
    this.settled[variable] = value;
    for (const other of this.network.domains[variable]) {
      if (other !== value) this.strike(variable, other);
    }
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
