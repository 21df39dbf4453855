// Turns a model into a problem for the engine.
//
//   const problem = satisfy(model, { ordering: inOrder, propagation: forwardChecking });
//   problem.valuesAfter(findFirst(problem).solution!)   // { a: 2, b: 1, c: 3 }
import { stateAfter, type Objection, type Problem } from "../../search/index.js";
import { Domains, OPEN } from "./domains.js";
import type { Assignment, Model } from "./model.js";
import { networkOf } from "./network.js";
import { fewestValuesFirst, type Ordering } from "./ordering.js";
import { fullPropagation, type Propagation } from "./propagation.js";

export interface Strategy {
  /** The default is `fewestValuesFirst`. */
  ordering?: Ordering;
  /** The default is `fullPropagation`. */
  propagation?: Propagation;
}

/** The domains at each node of the path, the root's first. */
interface Deductions {
  stack: Domains[];
}

export interface ModelProblem<Value> extends Problem<Assignment<Value>, Deductions> {
  /** The settled variables, by name. A path holds only the guesses; this adds what follows. */
  valuesAfter(path: readonly Assignment<Value>[]): Record<string, Value>;
  /** The values still open to each variable. */
  candidatesAfter(path: readonly Assignment<Value>[]): Record<string, Value[]>;
  /**
   * If the last choice is rejected, the variables that the reason is about; otherwise `[]`. The two
   * functions above then give the state at the moment when propagation failed.
   */
  conflictAfter(path: readonly Assignment<Value>[]): string[];
}

/** A variable with one value is a given: it is settled before the search, and is no node. */
export function satisfy<Value>(
  model: Model<Value>,
  { ordering = fewestValuesFirst, propagation = fullPropagation }: Strategy = {},
): ModelProblem<Value> {
  const network = networkOf(model);
  const { names } = network;
  const values = network.values as Value[];
  const root = new Domains(network);
  const isImpossible = root.sizes.includes(0) || Boolean(settleGivens(root, propagation));
  const here = ({ stack }: Deductions): Domains => stack[stack.length - 1];
  const isDone = (state: Deductions): boolean => !here(state).settled.includes(OPEN);

  /** The domains after one more choice, and any objection that its propagation raised. */
  function tryOut(
    state: Deductions,
    choice: Assignment<Value>,
  ): { domains: Domains; objection: Objection } {
    const [variable, value] = network.numbersOf(choice);
    const domains = here(state).copy();
    domains.settle(variable, value);
    return { domains, objection: propagation(domains, variable) };
  }

  const problem: ModelProblem<Value> = {
    choices(_, state) {
      if (isImpossible || isDone(state)) return [];
      const variable = ordering(here(state));
      if (here(state).settled[variable] !== OPEN) {
        throw new RangeError(
          "An ordering must return the number of a variable that is not settled",
        );
      }
      return here(state)
        .valuesOf(variable)
        .map((value) => ({ variable: names[variable], value: values[value] }));
    },
    reject: (_, choice, state) => tryOut(state, choice).objection,
    isSolution: (_, state) => !isImpossible && isDone(state),
    state: {
      start: () => ({ stack: [root] }),
      choose: (state, choice) => void state.stack.push(tryOut(state, choice).domains),
      undo: ({ stack }) => void stack.pop(),
    },
    valuesAfter(path) {
      const { settled } = here(stateAfter(problem, path));
      const pairs = settled.flatMap((value, i) =>
        value === OPEN ? [] : [[names[i], values[value]]],
      );
      return Object.fromEntries(pairs);
    },
    candidatesAfter: (path) =>
      here(stateAfter(problem, path)).candidates() as Record<string, Value[]>,
    conflictAfter: (path) => here(stateAfter(problem, path)).conflict.map((i) => names[i]),
  };
  return problem;
}

function settleGivens(root: Domains, propagation: Propagation): Objection {
  for (const [variable, domain] of root.network.domains.entries()) {
    if (domain.length !== 1 || root.settled[variable] !== OPEN) continue;
    root.settle(variable, domain[0]);
    const objection = propagation(root, variable);
    if (objection) return objection;
  }
  return false;
}
