// Imports run one way, at every level. docs/architecture.md has the picture.

/**
 * The parts of each folder, highest first. A part may import those after it. What is not listed
 * stands above them all, and `a|b` stand side by side.
 */
const LAYERS = {
  src: "cli lab site library kernel classroom judge course cells charts fast|reading puzzles|games search",
  "src/judge": "node in-cells autograder sandbox answer-types answer-files results",
};

const TEXTBOOK = "^src/(search|puzzles|games)/";

function layerRules([folder, order]) {
  const layers = order.split(" ");
  const pattern = (names) => `^${folder}/(${names.join("|")})[./]`;
  return layers.flatMap((layer, i) =>
    layer.split("|").map((name) => ({
      name: "imports-run-down",
      from: { path: pattern([name]) },
      to: { path: `^${folder}/`, pathNot: pattern([name, ...layers.slice(i + 1)]) },
    })),
  );
}

const rules = [
  ...Object.entries(LAYERS).flatMap(layerRules),
  { name: "no-cycle", from: {}, to: { circular: true } },
  { name: "no-cycle-of-folders", scope: "folder", from: {}, to: { circular: true } },
  { name: "textbook-stands-alone", from: { path: TEXTBOOK }, to: { pathNot: "^src/" } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: true, doNotFollow: "node_modules" },
};
