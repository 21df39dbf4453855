// The `backtrack` command. Each subcommand loads its code only when it runs, so all start quickly.
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { InputError } from "../puzzles/reading/lines.js";
import { UserError } from "../user-error.js";
import { BAD_INPUT } from "./exit-codes.js";

const program = new Command("backtrack")
  .description("A course on backtracking.")
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

program
  .command("init")
  .description("make a working copy of the course, or bring one up to date")
  .argument("<folder>")
  .option("--instructor", "include the solutions and the hidden tests")
  .option(
    "--through <lecture>",
    "release the lectures up to this one, with their homework",
    parseWhole,
  )
  .option("--only <name...>", "release these lectures and exercises, such as 02 or an id")
  .action(async (folder, options) => (await import("./init.js")).init(folder, options));

program
  .command("lab")
  .description("open the course in JupyterLab or, without one, as pages to read")
  .option("--no-browser", "only print the address")
  .option("--port <number>", "the port to use (default: the first free one from 8888)", parsePort)
  .action(async (options) => (await import("./lab.js")).lab(options));

program
  .command("register")
  .description("offer the course's kernel to VS Code, JupyterHub or any other Jupyter")
  .option("--prefix <folder>", "for all users of the Python installed there (default: for you)")
  .option("--remove", "undo the registration")
  .action(async (options) => (await import("./register.js")).register(options));

program
  .command("check")
  .description("grade your own answers")
  .argument("[id...]", "the exercises to check (default: progress over all)")
  .option("--file <path>", "grade this file in place of the exercise's own")
  .option("--json", "print the results as JSON")
  .option("--watch", "check again whenever an answer is saved")
  .action(async (ids, options) => (await import("./check.js")).check(ids, options));

withPublishing(
  program
    .command("grade")
    .description("grade a class")
    .argument("<download>", "a zip from Canvas, Moodle or Blackboard, or a folder of students")
    .option("--exercise <id...>", "the exercises to grade (default: all)")
    .option("--shard <i/n>", "grade only the ith of n parts of the class", parseShard),
).action(async (path, options) =>
  (await import("./grade.js")).grade(path, { exercise: [], ...options }),
);

withPublishing(
  program
    .command("merge")
    .description("join the results of shards, or of a term's homeworks")
    .argument("<folder...>", "the --out of each run"),
).action(async (folders, options) => (await import("./merge.js")).merge(folders, options));

program
  .command("new")
  .description("start a new exercise, from a small one that works")
  .argument("<id>", "in lower case, with hyphens")
  .option("--lecture <number>", "the lecture that it follows", parseWhole, 1)
  .action(async (id, options) => (await import("./new.js")).newExercise(id, options));

program
  .command("verify")
  .description("prove that starters fail, references pass and wrong answers get their verdicts")
  .argument("[id...]", "the exercises to verify (default: all)")
  .option("--update", "write the public cases again, and issue the starter as it stands")
  .action(async (ids, options) => (await import("./verify.js")).verify(ids, options));

program
  .command("gradescope")
  .description("build the autograder zip for a Gradescope assignment")
  .argument("<id...>", "the exercises of the assignment")
  .requiredOption("--out <file>", "the zip to write")
  .action(async (ids, options) => (await import("./gradescope.js")).build(ids, options));

program
  .command("gradescope-run", { hidden: true })
  .argument("<submission>")
  .argument("<results-file>")
  .action(async (folder, file) => (await import("./gradescope.js")).run(folder, file));

program
  .command("site")
  .description("export the lectures and statements as static pages")
  .argument("<folder>", "a new or empty folder, or an earlier export")
  .action(async (folder) => (await import("./site.js")).site(folder));

const solve = program.command("solve").description("solve a puzzle");
const solvers = (): Promise<typeof import("./solve.js")> => import("./solve.js");
const CONNECT_FOUR_HELP = `
A score is for the player to move: 0 for a draw, or 22 less the winner's stones,
negated for a loss. A position with under 8 stones can take minutes; Ctrl-C stops.`;
const FILE = "the file to read (default: standard input)";

solve
  .command("sudoku")
  .description('one line a puzzle: its digits, then "multiple" if they are not the only solution')
  .argument("[file]", FILE)
  .action(async (file) => (await solvers()).sudoku(file));

solve
  .command("queens")
  .description("the column of each row's queen")
  .argument("<n>", "the size of the board", parsePositive)
  .option("--count", "print the number of solutions instead")
  .action(async (n, options) => (await solvers()).queens(n, options));

solve
  .command("exact-cover")
  .description("options that cover each item exactly once")
  .argument("[file]", FILE)
  .option("--count", "print the number of covers instead")
  .action(async (file, options) => (await solvers()).exactCover(file, options));

solve
  .command("turnpike")
  .description("points on a line, from the distances between them")
  .argument("[file]", FILE)
  .action(async (file) => (await solvers()).turnpike(file));

solve
  .command("subset-sum")
  .description("each subset of the weights that adds up to the target")
  .requiredOption("--target <number>", "the sum to reach", parsePositive)
  .argument("[file]", FILE)
  .action(async (file, options) => (await solvers()).subsetSum(file, options));

solve
  .command("cryptarithm")
  .description("digits for the letters of a sum")
  .argument("<equation...>", 'such as "SEND + MORE = MONEY"')
  .action(async (words) => (await solvers()).cryptarithm(words));

solve
  .command("connect-four")
  .description("one line a position, such as 4453: its moves, then its exact score")
  .argument("[file]", FILE)
  .addHelpText("after", CONNECT_FOUR_HELP)
  .action(async (file) => (await import("./solve-connect-four.js")).connectFour(file));

program
  .command("kernel")
  .description("run the notebook kernel (Jupyter does this for you)")
  .argument("<connection-file>")
  .action(async (file) => (await import("../notebook/kernel/launch.js")).launchKernel(file));

function parsePositive(text: string): number {
  if (/^\d{1,15}$/.test(text) && Number(text) >= 1) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 up.");
}

function withPublishing(command: Command): Command {
  return command
    .requiredOption("--out <folder>", "where to write the grades, report and feedback")
    .option("--gradebook <file>", "an exported gradebook, to be filled in")
    .option("--column <name>", "its column for the grades (default: found by the exercise's name)")
    .option("--course <file>", "weights, due dates and extensions (default: course.yaml)");
}

function parseWhole(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

function parseShard(text: string): { index: number; count: number } {
  const [, index, count] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("The second of four shards is 2/4.");
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 1 to 65535.");
}

/** A file that cannot be read or written is the user's to put right, like any bad input. */
function isUsersProblem(error: unknown): error is Error {
  return (
    error instanceof UserError ||
    error instanceof InputError ||
    (error instanceof Error && "syscall" in error)
  );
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
  console.error(error instanceof InputError ? `${error.message}.` : error.message);
  process.exit(BAD_INPUT);
}
