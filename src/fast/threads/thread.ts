// What each thread of a pool runs.
import { workerData } from "node:worker_threads";

export interface Assignment {
  module: string;
  name: string;
  shared: unknown;
}

// Tinypool puts its own data first.
const { module, name, shared }: Assignment = workerData[1];

export default async function runSlice(inputs: unknown[]): Promise<unknown[]> {
  const run = (await import(module))[name];
  if (typeof run !== "function") throw new TypeError(`${module} exports no function "${name}"`);
  return inputs.map((input) => run(input, shared));
}
