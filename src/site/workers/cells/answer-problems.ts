// An answer's mistakes in syntax or else its type errors, by the rules of `check`'s warnings.
import { plainKeyAdvice, type Problem } from "../../../cells/types/problems.js";
import ts from "../../../cells/types/typescript.cjs";
import { PACKAGE_NAME } from "../../../course/package-name.js";
import { ANSWER_OPTIONS, isWarning } from "../../../judge/answer-types.js";
import { COURSE_FOLDER, NOTEBOOK_FOLDER, system } from "./disk.js";

const OPTIONS = {
  ...ANSWER_OPTIONS,
  paths: { [PACKAGE_NAME]: [`${COURSE_FOLDER}/dist/index.d.ts`] },
};
const DECLARATIONS = ["array-methods", "answer"].map(
  (name) => `${COURSE_FOLDER}/types/${name}.d.ts`,
);

let answer = { path: "", source: "" };

const textOf = (path: string): string | undefined =>
  path === answer.path ? answer.source : system.readFile(path);

const service = ts.createLanguageService({
  getCompilationSettings: () => OPTIONS,
  getScriptFileNames: () => [answer.path, ...DECLARATIONS],
  getScriptVersion: (path) => (path === answer.path ? answer.source : ""),
  getScriptSnapshot(path) {
    const text = textOf(path);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
  getCurrentDirectory: () => NOTEBOOK_FOLDER,
  getDefaultLibFileName: () => "/lib/lib.d.ts",
  useCaseSensitiveFileNames: () => true,
  readFile: textOf,
  fileExists: (path) => textOf(path) !== undefined,
});

export function answerProblems(file: string, source: string): Problem[] {
  answer = { path: `${NOTEBOOK_FOLDER}/${file}`, source };
  const syntax = service.getSyntacticDiagnostics(answer.path);
  const isSyntax = syntax.length > 0;
  const found = isSyntax
    ? syntax
    : service.getSemanticDiagnostics(answer.path).filter(({ code }) => isWarning(code));
  return found.map(({ messageText, start = 0, length = 0 }) => ({
    kind: isSyntax ? "SyntaxError" : "TypeError",
    message:
      ts.flattenDiagnosticMessageText(messageText, "\n") + plainKeyAdvice(source.charAt(start)),
    from: start,
    to: start + length,
  }));
}
