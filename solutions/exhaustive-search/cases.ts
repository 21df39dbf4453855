import { range, sumOf, type Random } from "backtracking-course";
import { until, type Case, type Generators } from "backtracking-course/autograder";
import { makeTree, type TreeData } from "../../exercises/exhaustive-search/trees.js";

/** Each step to child k costs k + 1. At most 2 ** cost nodes cost this much or less. */
const costOf = (node: number[]): number => node.length + sumOf(node);

/** A tree whose goal is `depth` steps down, by child numbers up to `widest`. */
function treeCase(
  random: Random,
  kind: TreeData["kind"],
  depth: number,
  widest: number,
  isWanted: (goal: number[]) => boolean = () => true,
): Case {
  const make = (): { data: TreeData; goal: number[] } => {
    const salt = random.integer(1, 2 ** 30);
    const tree = makeTree({ kind, salt, goal: 0 });
    const goal: number[] = [];
    for (const _ of range(1, depth))
      goal.push(random.integer(0, Math.min(widest, tree.childCount(goal) - 1)));
    return { data: { kind, salt, goal: tree.fingerprint(goal) }, goal };
  };
  const { data, goal } = until(
    make,
    (made) => costOf(made.goal) <= 13 && made.goal[0] !== 0 && isWanted(made.goal),
  );
  return { name: "findGoal", args: [data], expected: goal };
}

const isWide = (least: number) => (goal: number[]) => Math.max(...goal) >= least;

export const generators: Generators = {
  "finitely many children": (random) =>
    [0, 1, 3, 5, 6].map((depth) => treeCase(random, "finite", depth, 2)),
  "infinitely many children": (random) => [
    treeCase(random, "infinite", 2, 2),
    treeCase(random, "mixed", 4, 3),
    ...[3, 4].map((depth) => treeCase(random, "infinite", depth, 4, isWide(3))),
  ],
  "deep or wide goals": (random) => [
    treeCase(random, "infinite", 11, 1),
    treeCase(random, "infinite", 2, 10, isWide(10)),
    treeCase(random, "mixed", 4, 8, isWide(6)),
  ],
};
