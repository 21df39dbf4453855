// Of the files that claim to answer one exercise, picks the one to grade, or says why none can be.
import { bareCode } from "../../course/code/tokens.js";
import { CLAIMS, isWeak, type Candidate } from "./recognise.js";

export interface Choice {
  /** The answer to grade; without one, `reason` says why. */
  answer?: Candidate;
  reason?: string;
  /** Those that a later attempt replaced. */
  superseded: Candidate[];
  /** Different answers that were passed over. */
  rivals: Candidate[];
}

/** `wanted` is the end of the path of a file that the instructor has picked. */
export function choose(candidates: readonly Candidate[], wanted?: string): Choice {
  if (wanted !== undefined) return chooseWanted(candidates, wanted);
  const latest = new Map<string, string>();
  for (const { file } of candidates.filter((candidate) => !isWeak(candidate))) {
    const { series = "", order = "" } = file.origin.attempt ?? {};
    if (order > (latest.get(series) ?? "")) latest.set(series, order);
  }
  const isSuperseded = ({ file: { origin } }: Candidate): boolean =>
    origin.attempt !== undefined &&
    origin.attempt.order < (latest.get(origin.attempt.series) ?? "");
  const superseded = candidates.filter(isSuperseded);
  const current = candidates.filter((candidate) => !isSuperseded(candidate));
  const claim = CLAIMS.find((each) => current.some((candidate) => candidate.claim === each));
  const best = current.filter((candidate) => candidate.claim === claim);
  const undecided = (reason?: string): Choice => ({ reason, superseded, rivals: [] });

  if (best.length === 0) return undecided();
  const unread = best.filter(({ problem }) => problem).slice(0, 3);
  if (unread.length > 0) {
    const problems = unread.map(({ file, problem }) => `${file.entry.path}. ${problem}`);
    const earlier = superseded.findLast(({ source }) => source)?.file.entry.path;
    const instead = earlier ? ` An earlier attempt has ${earlier}.` : "";
    return undecided(`The answer may be in ${problems.join(" Or in ")}${instead}`);
  }
  const [answer] = best;
  const differs = ({ source }: Candidate): boolean =>
    source !== undefined &&
    source !== answer.source &&
    bareCode(source) !== bareCode(answer.source!);
  if (claim !== "untouched" && best.some(differs)) {
    const paths = best.slice(0, 5).map(({ file }) => file.entry.path);
    return undecided(`These files differ, and either could be meant: ${paths.join(", ")}.`);
  }
  // A starter that replaces real work is more likely a slip than a decision.
  const others = claim === "untouched" ? candidates : current;
  const rivals = others.filter((other) => other.claim !== "untouched" && differs(other));
  return { answer, superseded, rivals };
}

function chooseWanted(candidates: readonly Candidate[], wanted: string): Choice {
  const fitting = candidates.filter(
    ({ file, source }) => source && file.entry.path.endsWith(wanted),
  );
  const exact = fitting.filter(({ file }) => file.origin.ownPath === wanted);
  const [answer, ...others] = exact.length > 0 ? exact : fitting;
  if (answer && others.length === 0) return { answer, superseded: [], rivals: [] };
  const count = answer ? "several of the student's answers" : "none of the student's answers";
  return { reason: `The adjustment's file, ${wanted}, fits ${count}.`, superseded: [], rivals: [] };
}
