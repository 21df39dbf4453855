// What each thread of a pool does: it loads one function, and calls it on the inputs that it is sent.
import { expose, type Endpoint } from "comlink";
import { fromText } from "./threads/from-text.js";
import { BEAT, type Code, type Job, type Solver, type ThreadSide } from "./threads/task.js";

type Run = Job<unknown, unknown, unknown>["run"];

const SOLVERS: Record<Solver, () => Promise<Job<never, unknown, never>["run"]>> = {
  "connect-four": async () => (await import("./connect-four/batch.js")).solveWithBeats,
  cover: async () => (await import("./cover/solve.js")).countPart,
  queens: async () => (await import("./queens/count.js")).countFamily,
  sudoku: async () => (await import("./sudoku/solve.js")).solveSudoku,
};

export function serveJob(port: Endpoint): void {
  const beat = (): void => port.postMessage(BEAT, []);
  let call: (input: unknown) => unknown;
  const thread: ThreadSide = {
    async load(code, shared) {
      const run = await functionOf(code);
      call = (input) => run(input, shared, beat);
    },
    runSlice(inputs) {
      try {
        return { outputs: inputs.map(call) };
      } catch (error) {
        return { error };
      }
    },
  };
  expose(thread, port);
}

async function functionOf(code: Code): Promise<Run> {
  if ("solver" in code) return (await SOLVERS[code.solver]()) as Run;
  if ("text" in code) return fromText(code.text, code.name);
  const module = await import(code.module).catch((error: Error) => {
    const advice = "Without `module`, threads are sent the text of the function.";
    throw new Error(`A thread could not load the module: ${error.message}\n${advice}`);
  });
  const run = module[code.name];
  if (typeof run === "function") return (input, shared) => run(input, shared);
  throw new TypeError(`${code.module} exports no function "${code.name}"`);
}
