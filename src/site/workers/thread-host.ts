// Threads for the cells' worker. The page starts them, because a worker's own workers are not
// dependable: on file://, WebKit refuses them, and Firefox can hang.
import { transfer } from "comlink";
import type { Host } from "../../fast/threads/host.js";

/** What the page offers, through comlink. */
export interface PageThreads {
  /** The thread will listen on the port. This rejects if it breaks down. */
  run(id: number, port: MessagePort): Promise<unknown>;
  end(id: number): Promise<void> | void;
}

export function browserHost(page: PageThreads, cell: Host["cell"]): Host {
  let started = 0;
  return {
    cell,
    cores: navigator.hardwareConcurrency,
    pause: () => new Promise((wake) => setTimeout(wake)),
    startThread(onFailure) {
      const id = started++;
      const { port1, port2 } = new MessageChannel();
      page.run(id, transfer(port2, [port2])).catch(onFailure);
      return {
        port: port1,
        end() {
          port1.close();
          return page.end(id);
        },
      };
    },
  };
}
