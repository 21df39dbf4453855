// What an answer to an exercise is held to, wherever it is judged.

export interface Group {
  name: string;
  points: number;
  /** It is a question, whose one right response only the hidden tests know. */
  hasKey?: boolean;
  /** The numbers of the statement's hints for an answer that is right, but too slow for the group. */
  slowHints?: number[];
}

export interface Rules {
  id: string;
  /** The names that an answer may import from the course's library. */
  imports: string[];
  /** The CPU time allowed for each call. */
  cpuMilliseconds: number;
  memoryMegabytes: number;
  /** Whether this copy has the hidden tests. */
  hiddenTests: boolean;
  groups: Group[];
}

export function maxScore({ groups }: Rules): number {
  return groups.reduce((sum, { points }) => sum + points, 0);
}
