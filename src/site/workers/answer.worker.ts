// The worker in which an answer runs. It keeps what it needs of the browser, and removes the rest.
import { describeThrown, furnish } from "../../judge/sandbox/inside/runtime.js";
import type { Ending, Runtime, Script } from "../../judge/sandbox/protocol.js";
import { forbidCodeFromText, removeBrowserGlobals } from "./judging/bare-globals.js";
import { withTick, type Call, type News, type Order } from "./judging/messages.js";
import { Meter } from "./judging/meter.js";

// oxlint-disable-next-line no-eval
const evaluate = eval;
const { port1, port2 } = new MessageChannel();

const meter = new Meter();
/** What each of the answer's scripts gave here. */
const compiled = new Map<string, unknown>();
/** The script of the first call stands before this file's, in the worker's Blob. */
const firstScript = Reflect.get(self, "answer");
let runtime: Runtime;
let send: (news: News) => void;

addEventListener("unhandledrejection", (event) => event.preventDefault());
addEventListener("message", ({ ports: [judge] }) => {
  send = (news) => judge.postMessage(news, []);
  judge.addEventListener("message", ({ data }) => obey(data));
  judge.start();
});

function obey(order: Order): void {
  if (order.kind === "call") return serve(order);
  removeBrowserGlobals();
  for (const kit of order.kits) evaluate(kit);
  forbidCodeFromText();
  runtime = furnish(meter.fitsInMemory, (text) => send({ kind: "printing", text }));
  send({ kind: "ready" });
}

function serve(order: Call): void {
  if (!compiled.has(order.answer.name)) compile(order.answer);
  meter.start(order);
  void call(order, (ending) => {
    const { needs, ...output } = runtime.finish();
    const cpuMilliseconds = meter.milliseconds;
    const reply = (how: Ending): void =>
      send({ kind: "reply", reply: { ...how, ...output, cpuMilliseconds } });
    try {
      // The answer may have caught the error that announced any of these three.
      if (needs) reply({ kind: "needs", kit: needs });
      else if (meter.hasRunOutOfMemory) reply({ kind: "out-of-memory" });
      else if (cpuMilliseconds > order.milliseconds) reply({ kind: "out-of-time" });
      else reply(ending);
    } catch {
      reply({ kind: "not-data", what: "something that is not plain data" });
    }
  });
}

/** Safari gives no lines for an error in `eval`'s code, but a warm call's error is never shown. */
function compile({ name, text }: Script): void {
  const script = compiled.size === 0 ? firstScript : evaluate(withTick(text));
  compiled.set(name, script(meter.tick));
}

async function call(order: Call, end: (ending: Ending) => void): Promise<void> {
  try {
    runtime.load(compiled.get(order.answer.name), order.printLimit);
    do await new Promise<void>(afterPromises);
    while (runtime.wake());
    const found = runtime.find();
    if (!found) return end({ kind: "not-found" });
    const value = runtime.apply(found, evaluate(order.args));
    const isPromise = value instanceof Promise;
    afterPromises(() =>
      end(isPromise ? { kind: "not-data", what: "a Promise" } : { kind: "returned", value }),
    );
  } catch (thrown) {
    end({ kind: "threw", ...describeThrown(thrown) });
  }
}

/** A message arrives only when all callbacks of promises have run. */
function afterPromises(then: () => void): void {
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- That has been removed.
  port1.onmessage = () => then();
  port2.postMessage(0);
}
