// A function cannot be sent to a thread, but its text can. The copy that is made from the text
// knows its own name, and nothing else that was around the original.

const IS_EXPRESSION = /^(function\b|\(|[^\s(]+\s*=>)/;
const IS_NAME = /^(?!default$)[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const ADVICE =
  "A thread gets only the function's own text. Define what it needs inside it, or pass it as `shared`.";

export function fromText(text: string, name: string): (input: unknown, shared: unknown) => unknown {
  if (/^async\b|\[native code\]\s*\}$/.test(text)) {
    throw new TypeError("run must be a function that you wrote, and must not be async");
  }
  // The text of a method, as in { run(n) { … } }, does not begin with "function".
  const expression = IS_EXPRESSION.test(text) ? text : `function ${text}`;
  const self = IS_NAME.test(name) ? name : "run";
  const run = new Function(`"use strict"; const ${self} = ${expression}; return ${self};`)();
  return (input, shared) => {
    try {
      return run(input, shared);
    } catch (error) {
      if (!(error instanceof ReferenceError)) throw error;
      throw new ReferenceError(`${error.message}. ${ADVICE}`, { cause: error });
    }
  };
}
