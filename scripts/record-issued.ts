// `npm run issued`: records the homework's code, as it stands, as fit for `backtrack site` to
// publish. Run it after changing a starter or a statement, and never with an answer in place.
import { writeFileSync } from "node:fs";
import { selectExercises } from "../dist/grading/exercise.js";
import { digest, packagedCode, RECORD } from "../dist/notebook/site/issued.js";
import { packageRoot } from "../dist/package-root.js";

const entries = selectExercises(packageRoot, []).map(({ id }) => {
  const { files, cells } = packagedCode(id);
  return [id, [...files.map(([, text]) => text), ...cells].map(digest)];
});
writeFileSync(RECORD, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
console.error(`Saved ${RECORD}`);
