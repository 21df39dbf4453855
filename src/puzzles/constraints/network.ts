// A model with its variables and values numbered from 0, and each variable's constraints to hand.
import { numbering } from "../../search/by-contents.js";
import { nameOf, requireModel, variablesOf, type Assignment, type Model } from "./model.js";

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
  /** False where JavaScript has sorted the names, and the model does not give their `order`. */
  namesAreAsListed: boolean;
  values: unknown[];
  /** A choice as numbers. Throws if the model does not offer it. */
  numbersOf(choice: Assignment<unknown>): [variable: number, value: number];
  /** The rest are indexed by variable. */
  domains: number[][];
  groups: Group[][];
  rules: Rule[][];
}

export function networkOf<Value>(model: Model<Value>): Network {
  requireModel(model);
  const names = [...(model.order ?? Object.keys(model.domains))];
  const namesAreAsListed = !!model.order || names.length < 2 || !names.some(looksLikeNumber);
  const numberOfName = new Map(names.map((name, number) => [name, number]));
  const values: Value[] = [];
  const contentsOf = numbering();
  const numberOfContents = new Map<number, number>();
  function numberOfValue(value: Value): number {
    const contents = contentsOf(value);
    if (!numberOfContents.has(contents)) numberOfContents.set(contents, values.push(value) - 1);
    return numberOfContents.get(contents)!;
  }
  const domains = names.map((name) => [...new Set(model.domains[name].map(numberOfValue))]);
  const groups = names.map((): Group[] => []);
  const rules = names.map((): Rule[] => []);
  for (const constraint of model.constraints) {
    const name = nameOf(constraint);
    const variables = variablesOf(constraint).map((variable) => numberOfName.get(variable)!);
    if ("on" in constraint) {
      const holds = (given: number[]): boolean => constraint.holds(...given.map((v) => values[v]));
      for (const variable of new Set(variables)) rules[variable].push({ name, variables, holds });
    } else {
      const offered = [...new Set(variables.flatMap((variable) => domains[variable]))];
      const needed = offered.length === variables.length ? offered : [];
      for (const variable of variables) groups[variable].push({ name, variables, needed });
    }
  }

  function numbersOf(choice: Assignment<unknown>): [variable: number, value: number] {
    const variable = numberOfName.get(choice.variable) ?? -1;
    const value = numberOfContents.get(contentsOf(choice.value)) ?? -1;
    if (domains[variable]?.includes(value)) return [variable, value];
    throw new RangeError(
      `The model has no variable ${choice.variable} that can be ${choice.value}`,
    );
  }
  return { names, namesAreAsListed, values, numbersOf, domains, groups, rules };
}

/** An object lists such keys first, and ascending, however they were written. */
function looksLikeNumber(name: string): boolean {
  return /^(0|[1-9]\d*)$/.test(name);
}
