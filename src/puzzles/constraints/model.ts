// A puzzle as data: variables, the values that each may take, and constraints between them.
//
//   const model: Model<number> = {
//     domains: { a: [1, 2, 3], b: [1, 2, 3], c: [1, 2, 3] },
//     constraints: [{ allDifferent: ["a", "b", "c"] }, { on: ["a", "b"], holds: (a, b) => a > b }],
//   };
import { numbering } from "../../search/by-contents.js";
import { NO_ANSWER } from "../../search/path.js";

export type Constraint<Value> =
  | { allDifferent: readonly string[]; name?: string }
  | { on: readonly string[]; holds(...values: Value[]): boolean; name?: string };

export interface Model<Value> {
  /** Each variable's name, and its values in the order to try them. Values are compared by contents. */
  domains: Record<string, readonly Value[]>;
  constraints: readonly Constraint<Value>[];
  /** All the names, in order. `inOrder` needs it if a name is a number, as JavaScript sorts those. */
  order?: readonly string[];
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

/** Throws at a mistake in the model itself, which would otherwise look like a puzzle with no solution. */
export function requireModel<Value>({ domains, constraints, order }: Model<Value>): void {
  const names = Object.keys(domains);
  if (order && JSON.stringify(order.toSorted()) !== JSON.stringify(names.toSorted())) {
    throw new RangeError("The model's order must name each variable once");
  }
  const numberOf = numbering();
  for (const [name, domain] of Object.entries(domains)) {
    if (domain.some(Number.isNaN)) throw new RangeError(`The domain of ${name} has NaN`);
    // Two rooms written { seats: 30 } may be meant as one room, or as two.
    const objects = new Set(domain.filter((v) => typeof v === "object" && !Array.isArray(v)));
    if (new Set([...objects].map(numberOf)).size < objects.size) {
      throw new RangeError(
        `The domain of ${name} has two objects with the same contents. ` +
          "Leave one out, or give each a field that tells them apart",
      );
    }
  }
  for (const constraint of constraints) {
    const mistake = mistakeIn(constraint, domains);
    if (mistake) throw new RangeError(`${nameOf(constraint)} ${mistake}`);
  }
}

function mistakeIn<Value>(constraint: Constraint<Value>, domains: object): string | false {
  const variables = variablesOf(constraint);
  const stranger = variables.find((variable) => !Object.hasOwn(domains, variable));
  if (stranger !== undefined) return `names ${stranger}, which has no domain`;
  if (!("on" in constraint)) {
    return new Set(variables).size < variables.length && "asks a variable to differ from itself";
  }
  if ("allDifferent" in constraint) return "has both on and allDifferent: write two constraints";
  if (variables.length === 0) return "is on no variables";
  const taken = constraint.holds.length;
  return taken > variables.length && `takes ${taken} values, but is on only ${variables.length}`;
}

/** What is wrong with the values; `[]` if they satisfy the model. Uses no search code. */
export function checkModel<Value>(model: Model<Value>, values: Record<string, Value>): string[] {
  requireModel(model);
  if (!values) return [NO_ANSWER];
  const numberOf = numbering();
  // As in the search, equal values reach a rule as one object, so that it may use `===`.
  const offered = new Map(
    Object.values(model.domains).flatMap((domain) => domain.map((v) => [numberOf(v), v] as const)),
  );
  const isOffered = (variable: string): boolean =>
    Object.hasOwn(values, variable) &&
    model.domains[variable].map(numberOf).includes(numberOf(values[variable]));
  const outside = Object.keys(model.domains).filter((variable) => !isOffered(variable));
  if (outside.length > 0) return outside.map((name) => `${name} has no value from its domain`);
  return model.constraints
    .filter((constraint) => {
      const given = variablesOf(constraint).map((name) => offered.get(numberOf(values[name]))!);
      return "on" in constraint ? !constraint.holds(...given) : new Set(given).size < given.length;
    })
    .map((constraint) => `${nameOf(constraint)} is broken`);
}
