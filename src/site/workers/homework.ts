// `check`, and the functions that call an answer, for a cell in a browser. The page has the answers.
import { display } from "../../cells/display.js";
import { show } from "../../cells/show.js";
import { answerStepper } from "../../judge/in-cells/answer-stepper.js";
import type * as InNode from "../../judge/node/in-cells.js";
import type { Answers } from "./judging/judging.js";

export function homeworkFunctions(page: Answers): typeof InNode {
  return {
    async check(id, { file } = {}) {
      if (file !== undefined) {
        throw new Error("A cell in a browser cannot read a file. Open it in the answer's editor.");
      }
      display(await page.check(id));
    },
    tryAnswer: (id, name, ...args) => page.attempt(id, name, args),
    stepAnswer: async (id, name, ...args) =>
      show(answerStepper(id, name, await page.recording(id, name, args))),
    async timeAnswer(id, name, calls) {
      const { times, remark } = await page.timings(id, name, calls);
      if (remark) console.log(remark);
      return times;
    },
  };
}
