/** An argument that is not data: JavaScript that the sandbox evaluates, such as a callback. */
export interface SandboxCode {
  sandboxSource: string;
}

/** The answer can read `source`, so it must hold no secret. Feedback shows `label` before it. */
export function inSandbox(source: string, label?: string): SandboxCode {
  const comment = label?.replace(/^\/\*\s*|\s*\*\/$/g, "").replaceAll("*/", "* /");
  const text = `${comment ? `/* ${comment} */ ` : ""}inSandbox(${JSON.stringify(source)})`;
  const hook = Symbol.for("nodejs.util.inspect.custom");
  return Object.defineProperty({ sandboxSource: source }, hook, { value: () => text });
}

export function sourceOf(value: unknown): string | undefined {
  const source = (value as Partial<SandboxCode> | null | undefined)?.sandboxSource;
  return typeof source === "string" ? `(${source})` : undefined;
}
