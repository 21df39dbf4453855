// Takes an answer out of a notebook: the last cell that defines each of its functions, as after
// Run All, and the cells that define what those use.
import { parse } from "acorn";
import { analyze } from "eslint-scope";
import type { ImportDeclaration, Program } from "estree";
import { checkSize } from "../sandbox/script/size.js";
import { translate } from "./host/translate.js";
import { bareCode } from "../../course/code/tokens.js";
import { exportedNames } from "../../course/code/exports.js";

interface Cell {
  source: string;
  /** The names that it declares, and those that it takes from other cells. */
  defines: string[];
  uses: string[];
}

/** An answer is often pasted into the cell that checks it. */
const LEFTOVER_CHECK = /^await (check|tryAnswer)\(.*\);?[ \t]*$/gm;

/** Does the cell look like part of an answer? It need not compile. */
export function declaresAny(source: string, names: readonly string[]): boolean {
  const code = bareCode(source);
  return names.some((name) => new RegExp(`\\b(function|const|let) ${name} `).test(code));
}

/** Undefined if no cell defines any of the names. Throws if one that seems to does not compile. */
export async function answerInCells(
  sources: readonly string[],
  names: readonly string[],
): Promise<string | undefined> {
  const cells: Cell[] = [];
  const last = sources.findLastIndex((source) => declaresAny(source, names));
  for (const [i, source] of sources.entries()) {
    try {
      cells.push(...(await readCell(source.replaceAll(LEFTOVER_CHECK, ""))));
    } catch (error) {
      if (i !== last) continue;
      const problem = `The cell with the answer does not compile: ${(error as Error).message}`;
      throw new Error(problem, { cause: error });
    }
  }
  const definer = (name: string): Cell | undefined =>
    cells.findLast(({ defines }) => defines.includes(name));
  const chosen = new Set(names.flatMap((name) => definer(name) ?? []));
  if (chosen.size === 0) return undefined;
  // A cell that only fills a table or sets a variable is needed by whoever uses that.
  const fillers = cells.filter(
    ({ defines, uses }) =>
      defines.length === 0 && !uses.some((name) => names.includes(name) || name === "show"),
  );
  for (const cell of chosen) {
    for (const needed of cell.uses.flatMap((name) => definer(name) ?? [])) chosen.add(needed);
    for (const filler of fillers) {
      if (filler.uses.some((name) => definer(name) === cell)) chosen.add(filler);
    }
  }
  const source = cells.flatMap((each) => (chosen.has(each) ? [each.source] : [])).join("\n\n");
  const exported = exportedNames(source);
  const unexported = names.filter((name) => definer(name) && !exported.has(name));
  return unexported.length === 0 ? source : `${source}\n\nexport { ${unexported.join(", ")} };\n`;
}

/** The cell, after a cell for each name that it imports: an import can be used without the rest. */
async function readCell(source: string): Promise<Cell[]> {
  const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
  checkSize(source);
  const { javascript: code } = await translate({ text: source }, { tsconfigRaw });
  const options = { ecmaVersion: "latest", sourceType: "module", ranges: true } as const;
  const program = parse(code, options) as unknown as Program;
  const scope = analyze(program, { ecmaVersion: 2022, sourceType: "module" }).acquire(
    program,
    true,
  )!;
  const imports: Cell[] = [];
  const defines: string[] = [];
  for (const { name, defs } of scope.variables) {
    const [{ node, parent }] = defs;
    if (node.type !== "ImportSpecifier") {
      defines.push(name);
      continue;
    }
    const from = JSON.stringify((parent as ImportDeclaration).source.value);
    const line = `import { ${code.slice(...node.range)} } from ${from};`;
    imports.push({ source: line, defines: [name], uses: [] });
  }
  const uses = scope.through.map(({ identifier }) => identifier.name);
  return [...imports, { source, defines, uses }];
}
