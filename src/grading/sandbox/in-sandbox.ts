import { inspect } from "node:util";

/** An argument that is not data: JavaScript that the sandbox evaluates, such as a callback. */
export interface SandboxCode {
  sandboxSource: string;
}

/** The answer can read `source`, so it must hold no secret. Feedback shows `label` in its place. */
export function inSandbox(source: string, label = source): SandboxCode {
  return Object.defineProperty({ sandboxSource: source }, inspect.custom, { value: () => label });
}

export function sourceOf(value: unknown): string | undefined {
  const source = (value as Partial<SandboxCode> | null | undefined)?.sandboxSource;
  return typeof source === "string" ? `(${source})` : undefined;
}
