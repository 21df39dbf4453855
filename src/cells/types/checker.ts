// Type-checks a cell, and answers Tab and Shift+Tab. Each method takes `earlier`: the declarations
// that `check` gave for the cell before, or "" for a first cell.
import type { Converter, Diagnostic } from "tslab/dist/converter.js";
import { printQuickInfo } from "tslab/dist/inspect.js";
import { lostDeclarations } from "./lost-declarations.js";
import { plainKeyAdvice, type Problem } from "./problems.js";
import { asStatements, enclosingCall, parse } from "./syntax.js";

export interface Checked {
  problems: Problem[];
  /** For the next cell. A cell with a problem adds nothing to them. */
  declarations: string;
}

/** The names that could replace the text between two offsets, best first. */
export interface Completions {
  from: number;
  to: number;
  names: string[];
}

export class Checker {
  private converter: Converter;

  /** `createConverter` is tslab's, loaded as for-tslab.ts says. */
  constructor(private readonly createConverter: () => Converter) {
    this.converter = createConverter();
  }

  check(earlier: string, source: string): Checked {
    try {
      const text = asStatements(source);
      const { diagnostics, declOutput = "" } = this.converter.convert(earlier, text);
      const problems = asProblems(diagnostics, source, text.length > source.length ? 1 : 0);
      if (problems.length > 0) return { problems, declarations: earlier };
      return { problems, declarations: declOutput + lostDeclarations(earlier, text, declOutput) };
    } catch (error) {
      // Code nested thousands deep overflows the compiler's stack, and leaves it unusable.
      this.converter = this.createConverter();
      const message = `This cell could not be compiled: ${error}`;
      const problem: Problem = { kind: "CompilerError", message, from: 0, to: 0 };
      return { problems: [problem], declarations: earlier };
    }
  }

  complete(earlier: string, source: string, position: number): Completions {
    const { start, end, candidates } = this.converter.complete(earlier, source, position);
    return { from: start, to: end, names: candidates };
  }

  /** Describes the name at the cursor or, failing that, the function whose arguments it is in. */
  describe(earlier: string, source: string, position: number): string | undefined {
    const callee = enclosingCall(parse(source), position)?.expression;
    const info =
      this.converter.inspect(earlier, source, position) ??
      (callee && this.converter.inspect(earlier, source, callee.end));
    return info && printQuickInfo(info);
  }
}

/** `added` is how many characters were put before the source. */
function asProblems(diagnostics: Diagnostic[], source: string, added: number): Problem[] {
  const { length } = source.trimEnd();
  // Code that stops short is reported past its end, and again in the text that tslab appends.
  const firstPastEnd = diagnostics.findIndex(({ start }) => start.offset - added >= length);
  const relevant = firstPastEnd < 0 ? diagnostics : diagnostics.slice(0, firstPastEnd + 1);
  return relevant.map(({ code, messageText, start, end }) => {
    const [from, to] = [start, end].map(({ offset }) =>
      Math.min(Math.max(offset - added, 0), length),
    );
    // TypeScript numbers its complaints about syntax from 1000, and those about types from 2000.
    const kind = code < 2000 ? "SyntaxError" : "TypeError";
    return { kind, message: messageText + plainKeyAdvice(source.charAt(from)), from, to };
  });
}
