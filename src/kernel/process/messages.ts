// What passes between the kernel, which compiles and talks to Jupyter, and the worker, which runs the
// cells. The worker is in another process, so that no cell can keep the kernel from answering.
import type { CompiledCell } from "../../cells/compiled-cell.js";
import type { RuntimeMessage } from "../../cells/running/runtime.js";

export type ToWorker = { type: "run"; cell: CompiledCell } | { type: "interrupt" };

export type FromSupervisor = RuntimeMessage | { causeOfEnd: string };
