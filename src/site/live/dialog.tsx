// A window over the page. The browser keeps the focus in it, and closes it on Escape.
import { render, type ComponentChildren } from "preact";

/** Gives the value of the button that closed it. */
export function showDialog(title: string, content: ComponentChildren): Promise<string> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = title;
  render(
    <>
      <h2>{title}</h2>
      {content}
    </>,
    dialog,
  );
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.value) dialog.close(target.value);
  });
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      render(null, dialog);
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
