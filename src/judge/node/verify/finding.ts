export interface Finding {
  claim: string;
  /** Why it does not hold, if it does not. */
  problem?: string;
}

/** The claim holds if there are no problems. */
export function finding(claim: string, problems: readonly (string | false | undefined)[]): Finding {
  return { claim, problem: [...new Set(problems.filter(Boolean))].join("\n") || undefined };
}
