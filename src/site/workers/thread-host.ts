// Threads in a browser. They are workers of the cells' worker, so they end when it does.
import type { Host } from "../../fast/threads/host.js";

/** `threadText` is the bundle of thread.worker.ts. */
export function browserHost(threadText: string, cell: Host["cell"]): Host {
  const url = URL.createObjectURL(new Blob([threadText], { type: "text/javascript" }));
  return {
    cell,
    cores: navigator.hardwareConcurrency,
    pause: () => new Promise((wake) => setTimeout(wake)),
    startThread(onFailure) {
      const worker = new Worker(url);
      worker.addEventListener("error", (event) => {
        // Otherwise it would be reported again, as an error of this worker.
        event.preventDefault();
        onFailure(new Error(event.message || "The browser could not start a thread"));
      });
      return { port: worker, end: () => worker.terminate() };
    },
  };
}
