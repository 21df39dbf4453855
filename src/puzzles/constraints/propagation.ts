// How much to conclude from a choice, before making the next. More reasoning costs more at each
// node, and leaves fewer nodes.
import type { Objection } from "../../search/index.js";
import { OPEN, type Domains } from "./domains.js";
import type { Group, Rule } from "./network.js";

/** Called when `variable` has just been settled. It may strike out values, and may object. */
export type Propagation = (domains: Domains, variable: number) => Objection;

/** Looks back: does the choice clash with the variables already settled? */
export const checkOnly: Propagation = (domains, variable) => {
  const { network, settled } = domains;
  for (const { name, variables } of network.groups[variable]) {
    const clash = variables.find(
      (other) => other !== variable && settled[other] === settled[variable],
    );
    if (clash === undefined) continue;
    const reason = `${name} has ${network.values[settled[variable]]} already`;
    return domains.objectTo([variable, clash], reason);
  }
  for (const { name, variables, holds } of network.rules[variable]) {
    const given = variables.map((other) => settled[other]);
    if (!given.includes(OPEN) && !holds(given)) return broken(domains, name, variables);
  }
  return false;
};

/** Looks one step ahead: strikes out the values that the choice makes impossible. */
export const forwardChecking: Propagation = (domains, variable) => {
  const { network, settled } = domains;
  for (const { variables } of network.groups[variable]) {
    for (const other of variables) {
      if (other !== variable && !domains.strike(other, settled[variable]))
        return emptied(domains, other);
    }
  }
  for (const rule of network.rules[variable]) {
    const objection = applyRule(domains, rule);
    if (objection) return objection;
  }
  return false;
};

/**
 * Forward checking, followed through: a variable with one value left takes it, a value that a
 * group needs goes to its only possible place, and each of those is checked forward in turn.
 */
export const fullPropagation: Propagation = (domains, variable) => {
  const { network, struck, settled } = domains;
  let objection = forwardChecking(domains, variable);
  while (!objection && struck.length > 0) {
    const { variable: loser, value } = struck.pop()!;
    const left = domains.valuesOf(loser);
    if (settled[loser] === OPEN && left.length === 1) {
      objection = force(domains, loser, left[0]);
    }
    for (const group of network.groups[loser]) objection ||= findOnlyPlace(domains, group, value);
  }
  return objection;
};

function force(domains: Domains, variable: number, value: number): Objection {
  domains.settle(variable, value);
  return forwardChecking(domains, variable);
}

function findOnlyPlace(
  domains: Domains,
  { name, variables, needed }: Group,
  value: number,
): Objection {
  if (needed.length === 0) return false;
  const places = variables.filter((variable) => domains.allows(variable, value));
  if (places.length > 1) return false;
  if (places.length === 1)
    return domains.settled[places[0]] === OPEN && force(domains, places[0], value);
  const reason = `${name} would have no place for ${domains.network.values[value]}`;
  return domains.objectTo(variables, reason);
}

/** A rule can speak once at most one of its variables is open. */
function applyRule(domains: Domains, { name, variables, holds }: Rule): Objection {
  const { settled } = domains;
  const open = variables.find((variable) => settled[variable] === OPEN);
  if (variables.some((variable) => settled[variable] === OPEN && variable !== open)) return false;
  const holdsWith = (value: number): boolean =>
    holds(variables.map((variable) => (variable === open ? value : settled[variable])));
  if (open === undefined) return !holdsWith(OPEN) && broken(domains, name, variables);
  return !domains.keepOnly(open, holdsWith) && emptied(domains, open);
}

function emptied(domains: Domains, variable: number): string {
  const reason = `${domains.network.names[variable]} would have no value left`;
  return domains.objectTo([variable], reason);
}

function broken(domains: Domains, name: string, variables: readonly number[]): string {
  return domains.objectTo(variables, `it breaks ${name}`);
}
