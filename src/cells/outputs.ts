// What a cell gives, in the form that notebook files use (nbformat 4).

/** One output in several forms, by MIME type. The front end shows the richest that it knows. */
export type MimeBundle = Record<string, unknown>;

export interface Display {
  data: MimeBundle;
  metadata: object;
  /** Names a display, so that a later one can replace it. */
  transient?: { display_id?: string };
}

export interface CellError {
  ename: string;
  evalue: string;
  traceback: string[];
}

export type CellOutput =
  | { output_type: "stream"; name: string; text: string | string[] }
  | ({ output_type: "display_data" } & Display)
  | ({ output_type: "execute_result"; execution_count: number } & Display)
  | ({ output_type: "error" } & CellError);

export type StreamName = "stdout" | "stderr";

/** What a cell sends while it runs. */
export type LiveOutput =
  | { output_type: "stream"; name: StreamName; text: string }
  | ({ output_type: "display_data" } & Display)
  | ({ output_type: "update_display_data" } & Display);

/** How a cell ended. */
export interface Outcome {
  /** The value of its last expression, as text. */
  result?: string;
  error?: CellError;
}

export function textDisplay(text: string): Display {
  return { data: { "text/plain": text }, metadata: {} };
}

/** Text that follows text on the same stream joins it. */
export function addOutput<Output extends CellOutput | LiveOutput>(
  outputs: Output[],
  output: Output,
): void {
  const last = outputs.at(-1);
  if (last && "text" in last && "text" in output && last.name === output.name) {
    outputs[outputs.length - 1] = { ...last, text: `${last.text}${output.text}` };
  } else {
    outputs.push(output);
  }
}

/** Notebook files may store any text as a list of lines. */
export function joined(text: unknown): string {
  return Array.isArray(text) ? text.join("") : String(text ?? "");
}

/** What the outputs say, in plain text. */
export function outputText(outputs: readonly CellOutput[]): string {
  const texts = outputs.map((output) => {
    if (output.output_type === "stream") return joined(output.text);
    if (output.output_type === "error") return `${output.traceback.join("\n")}\n`;
    return `${joined(output.data["text/plain"])}\n`;
  });
  return texts.join("");
}
