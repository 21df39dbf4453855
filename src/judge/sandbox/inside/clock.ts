// Timers and `performance`. No timer waits: one runs, in its turn, only while a top-level `await`
// holds up the loading of the answer.

interface Timer {
  id: number;
  due: number;
  period?: number;
  run(): void;
}

export class Timers {
  waiting: Timer[] = [];
  private count = 0;
  private now = 0;

  add(run: () => void, delay: number, isRepeated: boolean): number {
    const wait = Math.max(Number(delay) || 0, 0);
    const period = isRepeated ? Math.max(wait, 1) : undefined;
    this.waiting.push({ id: ++this.count, due: this.now + wait, period, run });
    return this.count;
  }

  remove(id: number): void {
    this.waiting = this.waiting.filter((timer) => timer.id !== id);
  }

  /** False if there is none. */
  runNext(): boolean {
    if (this.waiting.length === 0) return false;
    const timer = this.waiting.reduce((first, each) => (each.due < first.due ? each : first));
    this.now = timer.due;
    if (timer.period) timer.due += timer.period;
    else this.remove(timer.id);
    queueMicrotask(timer.run);
    return true;
  }
}

export function clockGlobals(timers: Timers): object {
  const setter =
    (isRepeated: boolean) =>
    (run: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number =>
      timers.add(() => run(...args), delay, isRepeated);
  const clear = (id: number): void => timers.remove(id);
  return {
    setTimeout: setter(false),
    setInterval: setter(true),
    setImmediate: (run: () => void, ...args: unknown[]) => setter(false)(run, 0, ...args),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    queueMicrotask: (run: () => void) => void Promise.resolve().then(() => run()),
    performance: newPerformance(),
  };
}

interface Entry {
  name: string;
  entryType: "mark" | "measure";
  startTime: number;
  duration: number;
}

type Moment = string | number | undefined;

function newPerformance(): object {
  const timeOrigin = Date.now();
  const now = (): number => Date.now() - timeOrigin;
  let entries: Entry[] = [];
  const record = (entry: Entry): Entry => entries[entries.push(entry) - 1];
  const timeOf = (moment: Moment): number | undefined =>
    typeof moment === "string"
      ? entries.findLast(({ name }) => name === moment)?.startTime
      : moment;
  const clearer = (type: Entry["entryType"]) => (name?: string) => {
    entries = entries.filter(
      (each) => each.entryType !== type || each.name !== (name ?? each.name),
    );
  };
  return {
    timeOrigin,
    now,
    mark: (name: string) => record({ name, entryType: "mark", startTime: now(), duration: 0 }),
    measure(name: string, from?: Moment | { start?: Moment; end?: Moment }, to?: Moment): Entry {
      const { start, end } = typeof from === "object" ? from : { start: from, end: to };
      const startTime = timeOf(start) ?? 0;
      const duration = (timeOf(end) ?? now()) - startTime;
      return record({ name, entryType: "measure", startTime, duration });
    },
    getEntries: () => [...entries],
    getEntriesByName: (name: string) => entries.filter((each) => each.name === name),
    getEntriesByType: (type: string) => entries.filter((each) => each.entryType === type),
    clearMarks: clearer("mark"),
    clearMeasures: clearer("measure"),
  };
}
