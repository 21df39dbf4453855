// Lets one process at a time set up a folder. It uses Node alone, because it runs before any
// package is installed.
//
// A process puts a ticket in a folder, and has the turn if it then sees no other. If it sees one,
// it takes its own back and tries again later.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const RENEW_MILLISECONDS = 1000;
const STALE_MILLISECONDS = 60_000;
/** After a computer has slept, every ticket is stale for a moment. So one look is not enough. */
const STALE_LOOKS = 20;
const QUIET_TRIES = 5;

/** Waits for the turn in `course`, and resolves to the function that ends it. */
export async function takeTurn(course) {
  const folder = join(course, ".backtrack", "turns");
  const name = `${process.pid}-${randomUUID()}`;
  const ticket = join(folder, name);
  const staleLooks = new Map();
  mkdirSync(folder, { recursive: true });
  for (let tries = 1; ; tries++) {
    writeFileSync(ticket, "");
    const others = readdirSync(folder).filter((other) => other !== name && /^\d+-/.test(other));
    if (others.length === 0) break;
    rmSync(ticket, { force: true });
    for (const other of others) {
      const path = join(folder, other);
      // The process's number alone proves nothing: after a restart, another program may have it.
      staleLooks.set(other, isStale(path) ? (staleLooks.get(other) ?? 0) + 1 : 0);
      if (hasEnded(Number.parseInt(other)) || staleLooks.get(other) > STALE_LOOKS) {
        rmSync(path, { force: true });
      }
    }
    if (tries === QUIET_TRIES) console.error("Another start is setting up the course. Waiting…");
    await sleep(50 + 100 * Math.random());
  }
  const renew = () => utimes(ticket, new Date(), new Date()).catch(() => {});
  const renewing = setInterval(renew, RENEW_MILLISECONDS).unref();
  return () => {
    clearInterval(renewing);
    rmSync(ticket, { force: true });
  };
}

function isStale(ticket) {
  try {
    return Math.abs(Date.now() - statSync(ticket).mtimeMs) > STALE_MILLISECONDS;
  } catch {
    // Its owner is removing it. Windows reports that as EPERM.
    return false;
  }
}

function hasEnded(pid) {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
