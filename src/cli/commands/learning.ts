import type { Command } from "commander";
import { parsePort } from "./arguments.js";

export function addLearningCommands(program: Command): void {
  program
    .command("lab")
    .description("open the course in JupyterLab or, without one, as a site with live cells")
    .option("--no-browser", "only print the address")
    .option("--site", "serve the site, and do not look for JupyterLab")
    .option(
      "--port <number>",
      "the port to use (default: a free one; for the site, the one that it had)",
      parsePort,
    )
    .action(async (options) => (await import("../lab.js")).lab(options));

  program
    .command("check")
    .description("grade your own answers")
    .argument("[id...]", "the exercises to check (default: progress over all)")
    .option("--file <path>", "grade this file in place of the exercise's own")
    .option("--json", "print the results as JSON")
    .option("--watch", "check again whenever an answer is saved")
    .action(async (ids, options) => (await import("../check.js")).check(ids, options));

  program
    .command("register")
    .description("offer the course's kernel to VS Code, JupyterHub or any other Jupyter")
    .option("--prefix <folder>", "for all users of the Python installed there (default: for you)")
    .option("--remove", "undo the registration")
    .action(async (options) => (await import("../register.js")).register(options));

  program
    .command("kernel")
    .description("run the notebook kernel (Jupyter does this for you)")
    .argument("<connection-file>")
    .action(async (file) => (await import("../../kernel/launch.js")).launchKernel(file));
}
