// Where the `backtrack` command starts.
import { runCommand } from "./program.js";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const exitCode = await runCommand(process.argv.slice(2));
if (exitCode !== undefined) process.exit(exitCode);
