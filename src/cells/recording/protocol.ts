// What instrumented code says to the recorder. See instrument/instrument.ts for how it looks.
import type { RecordedFunction, Source, Variable } from "../../charts/calls/recording.js";

/** The global that holds a `Listener` while a run is recorded, and is undefined at other times. */
export const RECORDER = "$recorder";

/** All text that is added to the reader's code stands between these. */
export const [ADDED, END_OF_ADDED] = ["/*<$*/", "/*$>*/"];

/** The copy of `f` that runs in a recording has this after its name. */
export const COPY_SUFFIX = "$recorded";

/** What is known of a cell or a file before it runs. */
export interface Unit {
  source: Source;
  sites: Site[];
  places: Place[];
}

/** A function, as it is written. */
export interface Site extends Omit<RecordedFunction, "source"> {
  /** Is it one expression, with no braces? */
  isExpression: boolean;
  uses: Uses;
}

/** How a function uses variables and properties, by their names. */
export interface Uses {
  /** It looks at these. Adding to a list is not looking at it. */
  reads: string[];
  /** It adds items to the ends of these. */
  pushes: string[];
  /** It looks in these for an item that is one given value, as in `board[r][c] === 0`. */
  blanks: string[];
  /** It makes a copy or a text of these. */
  copies: string[];
  /** It adds amounts to these, as in `sum += x`. */
  totals: string[];
  /** It only counts these, and compares them, as in `if (++calls > 50)`. */
  guards: string[];
}

/** A point in a function, and the variables that have a value there. */
export interface Place {
  line: number;
  isLoop?: true;
  locals: string[];
  /** At the start of a function: its site, and the variables that it sees outside itself. */
  site?: number;
  outer?: [name: string, scope: Variable["scope"]][];
}

/** Gives the values of a place's `locals`. */
export type ReadLocals = () => unknown[];

export interface Listener {
  enter(unit: Unit, place: number, read: ReadLocals, outer: (() => unknown)[]): CallListener;
}

export interface CallListener {
  /** A line is about to run. */
  at(place: number, read: ReadLocals): void;
  /** The call has come to its closing brace. */
  atEnd(place: number, read: ReadLocals): void;
  /** The call is about to wait at an `await`, to yield a value, or to run a `yield*`. */
  pause(): void;
  yield(value?: unknown): void;
  delegate(): void;
  resume(): void;
  fail(error: unknown): void;
  leave(result: unknown): void;
}
