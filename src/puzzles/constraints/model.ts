// A puzzle as data: variables, the values that each may take, and constraints between them.
//
//   const model: Model<number> = {
//     domains: { a: [1, 2, 3], b: [1, 2, 3], c: [1, 2, 3] },
//     constraints: [{ allDifferent: ["a", "b", "c"] }, { on: ["a", "b"], holds: (a, b) => a > b }],
//   };

export type Constraint<Value> =
  | { allDifferent: readonly string[]; name?: string }
  | { on: readonly string[]; holds(...values: Value[]): boolean; name?: string };

export interface Model<Value> {
  /** Each variable's name, and its values in the order to try them. Values are compared by `===`. */
  domains: Record<string, readonly Value[]>;
  constraints: readonly Constraint<Value>[];
}

/** One choice of a search over a model. */
export interface Assignment<Value> {
  variable: string;
  value: Value;
}

export function variablesOf<Value>(constraint: Constraint<Value>): readonly string[] {
  return "on" in constraint ? constraint.on : constraint.allDifferent;
}

export function nameOf<Value>(constraint: Constraint<Value>): string {
  return constraint.name ?? `the rule on ${variablesOf(constraint).join(", ")}`;
}

/** What is wrong with the values; `[]` if they satisfy the model. Uses no search code. */
export function checkModel<Value>(model: Model<Value>, values: Record<string, Value>): string[] {
  const outside = Object.entries(model.domains)
    .filter(([variable, domain]) => !domain.includes(values[variable]))
    .map(([variable]) => `${variable} has no value from its domain`);
  if (outside.length > 0) return outside;
  return model.constraints
    .filter((constraint) => {
      const given = variablesOf(constraint).map((variable) => values[variable]);
      return "on" in constraint ? !constraint.holds(...given) : new Set(given).size < given.length;
    })
    .map((constraint) => `${nameOf(constraint)} is broken`);
}
