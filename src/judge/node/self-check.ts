// What `backtrack check` finds: verdicts and type errors, with all kept warm for the next check.
import { answerFile, type Exercise } from "../../course/exercise.js";
import type { Judgements } from "../results/verdict.js";
import { checkAnswers } from "./run/check-answers.js";
import type { Autograders } from "./run/run-autograders.js";
import { savedState, type SavedState } from "./saved-answer.js";
import { TypeChecker } from "./types/type-checker.js";

export class SelfCheck {
  private readonly types = new TypeChecker();
  private autograders: Promise<Autograders> | undefined;

  /** `file` is graded in place of an exercise's own. */
  constructor(private readonly file?: string) {}

  stateOf(exercise: Exercise): Promise<SavedState> {
    return savedState(exercise, this.file ?? answerFile(exercise));
  }

  async run(
    exercises: Exercise[],
    checksTypes: boolean,
  ): Promise<{ results: Judgements; states: SavedState[] }> {
    const states = await Promise.all(exercises.map((each) => this.stateOf(each)));
    // The types are checked on another core, and begin before vitest is even loaded.
    const warnings = states.map(({ source, files }, i) =>
      source !== undefined && checksTypes
        ? this.types.warningsFor(exercises[i], source, files[0])
        : [],
    );
    this.autograders ??= import("./run/run-autograders.js").then((loaded) =>
      loaded.Autograders.open(exercises[0].courseRoot),
    );
    const results = await checkAnswers(await this.autograders, exercises, this.file);
    for (const [i, found] of (await Promise.all(warnings)).entries()) {
      if (found.length > 0) results[exercises[i].id].warnings = found;
    }
    return { results, states };
  }

  async close(): Promise<void> {
    this.types.close();
    await (await this.autograders)?.close();
  }
}
