// What the page's `<button data-action="…">`s do.
type Handler = (button: HTMLElement) => unknown;

const handlers = new Map<string, Handler>();

export function onAction(name: string, handler: Handler): void {
  handlers.set(name, handler);
}

export function act(button: HTMLElement): unknown {
  return handlers.get(button.dataset.action!)!(button);
}
