// What passes between the kernel, which compiles and talks to Jupyter, and the worker, which runs the
// cells. The worker is in another process, so that no cell can keep the kernel from answering.
import type { MimeBundle } from "../fast/threads/kernel-bridge.js";

export interface CompiledCell {
  /** What a traceback calls it, such as `In[3]`. */
  name: string;
  source: string;
  /** The cell as an ES module, types removed. */
  javascript: string;
  sourceMap: string;
  /** Its enums and namespaces, which would otherwise merge with older ones of the same name. */
  enums: string[];
}

/** Jupyter's form of an error. */
export interface CellError {
  ename: string;
  evalue: string;
  traceback: string[];
}

export interface DisplayContent {
  data: MimeBundle;
  metadata: object;
  transient?: object;
}

export type Output =
  | { type: "stream"; name: "stdout" | "stderr"; text: string }
  | { type: "display_data" | "update_display_data"; content: DisplayContent };

export interface Outcome {
  /** The value of the cell's last expression, as text. */
  result?: string;
  error?: CellError;
}

export type ToWorker = { type: "run"; cell: CompiledCell } | { type: "interrupt" };

export type FromWorker = Output | { type: "done"; outcome: Outcome };

export type FromSupervisor = FromWorker | { type: "ending"; cause: string };
