// How Node calls an answer: esbuild translates it, and a confined child process runs it.
import { deserialize } from "node:v8";
import type { Exercise } from "../../../course/exercise.js";
import type { Runner } from "../../sandbox/host.js";
import { NO_OUTPUT, type Reply } from "../../sandbox/protocol.js";
import { Sandbox } from "../../sandbox/sandbox.js";
import { ConfinedProcess, type Message } from "./confined-process.js";
import { kitScript, libraryScript, runtimeScript } from "./scripts.js";
import { plainRegExp, translate } from "./translate.js";

/** The child stops a call itself. This many times the CPU limit is for a child that cannot. */
const PATIENCE = 200;
const CRASH_FOR_MEMORY = /out of memory|allocation failed|bad_alloc|invalid size|\bOOM\b/i;

export function nodeSandbox(exercise: Exercise, source: string): Sandbox {
  const start = (): Runner => startRunner(exercise);
  return new Sandbox({ translate, plainRegExp, library: libraryScript, start }, exercise, source);
}

function startRunner(exercise: Exercise): Runner {
  const { cpuMilliseconds, memoryMegabytes } = exercise;
  const started = ConfinedProcess.start(exercise);
  // A child that fails to start is reported by the call that wants it.
  const ifStarted = started.catch(() => undefined);
  const sent = new Set<string>();
  return {
    async run({ answer, ...request }) {
      const texts = [runtimeScript(), answer.text, ...request.kits.map(kitScript)];
      const [child, scripts] = await Promise.all([started, Promise.all(texts)]);
      const message: Message = {
        ...request,
        answer: answer.name,
        scripts: {},
        cpuMilliseconds,
        memoryBytes: memoryMegabytes * 2 ** 20,
      };
      for (const [i, name] of ["runtime", answer.name, ...request.kits].entries()) {
        if (!sent.has(name)) message.scripts[name] = scripts[i];
        sent.add(name);
      }
      const line = await child.ask(JSON.stringify(message), PATIENCE * cpuMilliseconds);
      if (line !== undefined) return replyIn(line);
      if (CRASH_FOR_MEMORY.test(child.errorText)) {
        return { kind: "out-of-memory", cpuMilliseconds: 0, ...NO_OUTPUT };
      }
      throw new Error(`The sandbox stopped without a verdict. ${child.errorText.slice(0, 300)}`);
    },
    close: () => void ifStarted.then((child) => child?.kill()),
  };
}

/** A value comes in V8's serialisation format, as base64. */
function replyIn(line: string): Reply {
  const reply: Reply = JSON.parse(line);
  if (reply.kind !== "returned") return reply;
  return { ...reply, value: deserialize(Buffer.from(String(reply.value), "base64")) };
}
