// What the judge must be given to call an answer. Node gives it a confined process, and a browser a
// worker. Nothing else in the judge differs between the two.
import type { Rules } from "../../course/rules.js";
import type { SourceFile } from "../answer-files.js";
import type { Reply, Request } from "./protocol.js";

export interface Host {
  /** Throws an `AnswerFailure` for a syntax error. */
  translate(file: SourceFile): Promise<Translation>;
  /** The same regular expression, as the engine can run it. */
  plainRegExp(pattern: string, flags: string): PlainRegExp;
  /** A statement for the start of each round of the answer's loops. */
  eachRound?: string;
  /** An expression whose value is an object with these names of the course's library. */
  library(names: readonly string[]): Promise<string>;
  start(rules: Rules): Runner;
}

export interface Translation {
  javascript: string;
  /** The line of the file that a place in `javascript` came from. All of these count from 0. */
  lineAt(line: number, column: number): number | undefined;
}

/** `names` has those that the pattern's groups have lost. */
export type PlainRegExp = [pattern: string, flags: string, names: [name: string, index: number][]];

/** Runs one answer, apart from the judge and within the limits, a call at a time. */
export interface Runner {
  /** Throws only for a fault that is not the answer's. After "out-of-memory" it is closed. */
  run(request: Request): Promise<Reply>;
  close(): void;
}
