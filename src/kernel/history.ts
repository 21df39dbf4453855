// The cells that have been run, as a console asks for them when ↑ is pressed.

export interface HistoryRequest {
  hist_access_type: "range" | "tail" | "search";
  output?: boolean;
  session?: number;
  start?: number;
  stop?: number | null;
  n?: number | null;
  pattern?: string;
  unique?: boolean;
}

interface Entry {
  count: number;
  input: string;
  output?: string;
}

/** Nothing is kept from one kernel to the next, so there is one session. 0 also means this one. */
const SESSION = 1;

export class History {
  private readonly entries: Entry[] = [];

  /** The execution counter: the n of the latest `In[n]`. */
  get count(): number {
    return this.entries.length;
  }

  add(input: string): Entry {
    const entry = { count: this.count + 1, input };
    this.entries.push(entry);
    return entry;
  }

  find(request: HistoryRequest): unknown[][] {
    return this.select(request).map(({ count, input, output = null }) => [
      SESSION,
      count,
      request.output ? [input, output] : input,
    ]);
  }

  private select(request: HistoryRequest): Entry[] {
    const { hist_access_type: type, session, start, stop, n, pattern, unique } = request;
    if (type === "range") {
      if (session && session !== SESSION) return [];
      return this.entries.filter(
        ({ count }) => count >= (start ?? 1) && count < (stop || Infinity),
      );
    }
    let found = this.entries;
    if (type === "search") {
      const glob = fromGlob(pattern ?? "*");
      const latest = new Map(found.map((entry) => [entry.input, entry]));
      found = found.filter(
        (entry) => glob.test(entry.input) && (!unique || latest.get(entry.input) === entry),
      );
    }
    return found.slice(Math.max(0, found.length - (n ?? Infinity)));
  }
}

/** Only `*` and `?` are special, and unlike those of a file name they match `/` and line ends. */
function fromGlob(pattern: string): RegExp {
  const escaped = pattern.replaceAll(/[$()+.[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll(/\*+/g, ".*").replaceAll("?", ".")}$`, "su");
}
