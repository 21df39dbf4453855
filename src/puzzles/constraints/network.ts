// A model with its variables and values numbered from 0, and each variable's constraints to hand.
import { nameOf, variablesOf, type Model } from "./model.js";

/** Variables that must all differ. */
export interface Group {
  name: string;
  variables: number[];
  /** With only as many values as variables, each of these must be used; otherwise it is empty. */
  needed: number[];
}

export interface Rule {
  name: string;
  variables: number[];
  holds(values: number[]): boolean;
}

export interface Network {
  names: string[];
  values: unknown[];
  /** The rest are indexed by variable. */
  domains: number[][];
  groups: Group[][];
  rules: Rule[][];
}

export function networkOf<Value>(model: Model<Value>): Network {
  const names = Object.keys(model.domains);
  const values = [...new Set(Object.values(model.domains).flat() as Value[])];
  const numberOfValue = new Map(values.map((value, number) => [value, number]));
  const numberOfName = new Map(names.map((name, number) => [name, number]));
  const domains = names.map((name) =>
    [...new Set(model.domains[name])].map((value) => numberOfValue.get(value)!),
  );
  const groups = names.map((): Group[] => []);
  const rules = names.map((): Rule[] => []);
  for (const constraint of model.constraints) {
    const name = nameOf(constraint);
    const variables = variablesOf(constraint).map((variable) => {
      if (numberOfName.has(variable)) return numberOfName.get(variable)!;
      throw new RangeError(`${name} names ${variable}, which has no domain`);
    });
    if ("on" in constraint) {
      if (variables.length === 0) throw new RangeError(`${name} is on no variables`);
      const holds = (given: number[]): boolean => constraint.holds(...given.map((v) => values[v]));
      for (const variable of new Set(variables)) rules[variable].push({ name, variables, holds });
    } else {
      if (new Set(variables).size < variables.length) {
        throw new RangeError(`${name} asks a variable to differ from itself`);
      }
      const offered = [...new Set(variables.flatMap((variable) => domains[variable]))];
      const needed = offered.length === variables.length ? offered : [];
      for (const variable of variables) groups[variable].push({ name, variables, needed });
    }
  }
  return { names, values, domains, groups, rules };
}
