// The `backtrack` command. Each subcommand loads its code only when it runs, so all start quickly.
import { Command, CommanderError } from "commander";
import { InputError } from "../puzzles/input.js";
import { UserError } from "../course/user-error.js";
import { addLearningCommands } from "./commands/learning.js";
import { addSolvingCommands } from "./commands/solving.js";
import { addTeachingCommands } from "./commands/teaching.js";
import { BAD_INPUT } from "./exit-codes.js";

/** If the command ends early, this gives the code to exit with. */
export async function runCommand(words: string[]): Promise<number | undefined> {
  const program = new Command("backtrack")
    .description("A course on backtracking.")
    .showHelpAfterError("(add --help for usage)")
    .exitOverride();

  program.commandsGroup("For everybody:");
  addLearningCommands(program);
  addSolvingCommands(program);
  program.commandsGroup("For instructors:");
  addTeachingCommands(program);

  try {
    await program.parseAsync(words, { from: "user" });
    return undefined;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    if (!isUsersProblem(error)) throw error;
    console.error(error instanceof InputError ? `${error.message}.` : error.message);
    return BAD_INPUT;
  }
}

/** A file that cannot be read or written is the user's to put right, like any bad input. */
function isUsersProblem(error: unknown): error is Error {
  return (
    error instanceof UserError ||
    error instanceof InputError ||
    (error instanceof Error && "syscall" in error)
  );
}
