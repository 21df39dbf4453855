import type { StudentResult } from "../results.js";
import { page } from "./page.js";
import { ResultView } from "./result-view.js";

export function feedbackPage({ name, exercises }: StudentResult): string {
  return page(
    `Feedback for ${name}`,
    Object.entries(exercises).map(([id, result]) => (
      <ResultView key={id} id={id} result={result} />
    )),
  );
}
