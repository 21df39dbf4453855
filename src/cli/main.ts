// The `backtrack` command. Each subcommand loads its code only when it runs, so all start quickly.
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { UserError } from "../user-error.js";

const BAD_INPUT = 2;

const program = new Command("backtrack")
  .description("A course on backtracking.")
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

program
  .command("lab")
  .description("open the course in JupyterLab")
  .option("--no-browser", "only print the address")
  .option("--port <number>", "the port to use (default: the first free one from 8888)", parsePort)
  .action(async (options) => (await import("./lab.js")).lab(options));

program
  .command("check")
  .description("grade your own answers")
  .argument("[id...]", "the exercises to check (default: all)")
  .option("--file <path>", "grade this file in place of the exercise's own")
  .option("--json", "print the results as JSON")
  .action(async (ids, options) => (await import("./check.js")).check(ids, options));

program
  .command("grade")
  .description("grade a class")
  .argument("<folder>", "a folder with one subfolder a student")
  .requiredOption("--out <folder>", "where to write the grades, report and feedback")
  .option("--exercise <id...>", "the exercises to grade (default: all)")
  .action(async (folder, options) => (await import("./grade.js")).grade(folder, options));

program
  .command("kernel")
  .description("run the notebook kernel (Jupyter does this for you)")
  .argument("<connection-file>")
  .action(async (file) => (await import("../notebook/kernel/launch.js")).launchKernel(file));

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 1 to 65535.");
}

/** A file that cannot be read or written is the user's to put right, like any bad input. */
function isUsersProblem(error: unknown): error is Error {
  return error instanceof UserError || (error instanceof Error && "syscall" in error);
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_INPUT);
  if (!isUsersProblem(error)) throw error;
  console.error(error.message);
  process.exit(BAD_INPUT);
}
