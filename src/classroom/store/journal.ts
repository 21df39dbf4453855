// Every verdict is written down as it is reached, one line each, under a key made of the answer and
// the autograder. So a run that was cut short resumes, and a rerun grades only what changed.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ExerciseResult } from "../results.js";

export class Journal {
  private readonly results = new Map<string, ExerciseResult>();
  private readonly path: string;

  constructor(folder: string) {
    this.path = join(folder, "journal.jsonl");
    const lines = existsSync(this.path) ? readFileSync(this.path, "utf8").split("\n") : [];
    for (const line of lines.filter(Boolean)) {
      try {
        const { key, result } = JSON.parse(line);
        this.results.set(key, result);
      } catch {
        // The line was being written when a run was killed. Its answer is graded again.
      }
    }
  }

  get(key: string): ExerciseResult | undefined {
    return this.results.get(key);
  }

  record(key: string, result: ExerciseResult): void {
    this.results.set(key, result);
    try {
      // Starting with the line break keeps this line apart from one that was cut short.
      appendFileSync(this.path, `\n${JSON.stringify({ key, result })}`);
    } catch {
      // Only a rerun's time is lost. If the disk is full, writing the results will say so.
    }
  }

  takeOver(other: Journal): void {
    for (const [key, result] of other.results) if (!this.results.has(key)) this.record(key, result);
  }
}
