import { readFileSync } from "node:fs";
import { expect } from "vitest";

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // A container may have nobody to collect a process that has ended.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export const expectToEnd = (...pids: number[]) =>
  expect.poll(() => pids.filter(isRunning), { timeout: 30_000 }).toEqual([]);
