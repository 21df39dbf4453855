// The script that plays the board's game. It is fetched at the first press of one of its buttons.
import { wrap, type Remote } from "comlink";
import { hydrate, render } from "preact";
import type { chooseMove } from "../../../fast/connect-four/engine.js";
import { workerUrl } from "../../browser/load.js";
import { Board, NEW_GAME } from "../../pages/connect-four.js";
import { Match, type Engine } from "./match.js";

const THINKING_MILLISECONDS = 900;

const matches = new Map<Element, Match>();

export async function press(section: Element, { name, value }: HTMLButtonElement): Promise<void> {
  const match = matches.get(section) ?? startMatch(section);
  if (name === "column") await match.play(Number(value));
  else if (name === "take-back") match.takeBack();
  else await match.restart(name === "engine-starts");
}

function startMatch(section: Element): Match {
  hydrate(<Board {...NEW_GAME} />, section);
  const match = new Match(engineInWorker(), (state) => render(<Board {...state} />, section));
  matches.set(section, match);
  return match;
}

function engineInWorker(): Engine {
  let thinker: { worker: Worker; choose: Remote<typeof chooseMove> } | undefined;
  function start(url: string): NonNullable<typeof thinker> {
    const worker = new Worker(url);
    return { worker, choose: wrap(worker) };
  }
  function stop(): void {
    thinker?.worker.terminate();
    thinker = undefined;
  }
  return {
    stop,
    async replyTo(position) {
      const url = await workerUrl("connect-four");
      const { worker, choose } = (thinker ??= start(url));
      return new Promise((resolve, reject) => {
        worker.addEventListener("error", () => {
          stop();
          reject(new Error("The engine could not run."));
        });
        choose(position, THINKING_MILLISECONDS).then(resolve, reject);
      });
    },
  };
}
