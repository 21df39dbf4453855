// Checks a cell against the cells above it, whether or not they have run.
import type { Checked, Checker, Completions } from "./checker.js";
import type { Problem } from "./problems.js";

export class NotebookChecker {
  /** The latest check at each place. It serves until that cell, or a type above it, changes. */
  private readonly checks: (Checked & { earlier: string; source: string })[] = [];

  constructor(private readonly checker: Checker) {}

  problems(above: string[], source: string): Problem[] {
    return this.check(above.length, this.declaredBy(above), source).problems;
  }

  complete(above: string[], source: string, position: number): Completions {
    return this.checker.complete(this.declaredBy(above), source, position);
  }

  describe(above: string[], source: string, position: number): string | undefined {
    return this.checker.describe(this.declaredBy(above), source, position);
  }

  private declaredBy(cells: string[]): string {
    return cells.reduce((earlier, source, at) => this.check(at, earlier, source).declarations, "");
  }

  private check(at: number, earlier: string, source: string): Checked {
    if (this.checks[at]?.earlier !== earlier || this.checks[at].source !== source) {
      this.checks[at] = { earlier, source, ...this.checker.check(earlier, source) };
    }
    return this.checks[at];
  }
}
