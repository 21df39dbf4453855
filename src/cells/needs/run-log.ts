// What has run since the variables were last lost, and so which of a cell's needs must run again.
import type { Needs } from "./needs.js";

export interface NotebookCell {
  id: string;
  source: string;
}

export class RunLog {
  private clock = 0;
  /** The latest run of each cell, if it succeeded. */
  private readonly runs = new Map<string, { time: number; basis: string }>();
  /** For each name, the cell whose declaration of it ran last. */
  private readonly owners = new Map<string, string>();

  record(cells: NotebookCell[], needs: Needs, cell: number, hasSucceeded: boolean): void {
    const { id } = cells[cell];
    for (const { name } of needs.usages[cell].declarations) this.owners.set(name, id);
    if (hasSucceeded) this.runs.set(id, { time: this.clock++, basis: basisOf(cells, needs, cell) });
    else this.runs.delete(id);
  }

  /** The cells to run, in order, ending with `target`. */
  plan(cells: NotebookCell[], needs: Needs, target: number): number[] {
    const candidates = [...needs.of(target), target];
    const isCurrent = (cell: number): boolean =>
      this.runs.get(cells[cell].id)?.basis === basisOf(cells, needs, cell);
    const chosen = new Set(candidates.filter((cell) => cell === target || !isCurrent(cell)));
    const timeOf = (cell: number): number =>
      chosen.has(cell) ? Infinity : this.runs.get(cells[cell].id)!.time;
    for (let before = 0; before < chosen.size;) {
      before = chosen.size;
      const owners = new Map(this.owners);
      for (const cell of candidates) {
        const bindings = needs.bindingsOf(cell);
        // Data that it used or changed has been made afresh since.
        if (bindings.some((each) => each.isData && timeOf(each.cell) > timeOf(cell)))
          chosen.add(cell);
        if (!chosen.has(cell)) continue;
        // Another cell has declared a name again, and this one means the first.
        for (const each of bindings) {
          if (owners.get(each.name) !== cells[each.cell].id) chosen.add(each.cell);
        }
        for (const { name } of needs.usages[cell].declarations) owners.set(name, cells[cell].id);
      }
    }
    return candidates.filter((cell) => chosen.has(cell));
  }
}

/**
 * The code that a run's result rests on. A cell that declares nothing, such as a move in a game, is
 * not repeated because another such cell was edited.
 */
function basisOf(cells: NotebookCell[], needs: Needs, cell: number): string {
  const declares = (each: number): boolean => needs.usages[each].declarations.length > 0;
  const above = needs.of(cell).filter((each) => declares(cell) || declares(each));
  return JSON.stringify([...above, cell].map((each) => cells[each].source));
}
