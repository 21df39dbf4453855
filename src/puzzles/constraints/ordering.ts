// Which variable to decide next. An ordering changes the size of the tree, never its solutions.
import { OPEN, type Domains } from "./domains.js";

/** Returns the number of a variable that is not settled. It is called only while there is one. */
export type Ordering = (domains: Domains) => number;

/** The variables as the model lists them. */
export const inOrder: Ordering = ({ settled }) => settled.indexOf(OPEN);

/** The first with the fewest values left. With `checkOnly`, no value is ever struck out. */
export const fewestValuesFirst: Ordering = ({ settled, sizes }) => {
  let best = settled.indexOf(OPEN);
  for (let variable = best + 1; variable < sizes.length; variable++) {
    if (settled[variable] === OPEN && sizes[variable] < sizes[best]) best = variable;
  }
  return best;
};
