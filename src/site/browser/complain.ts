/** Tells the reader that a part of the page has failed, for example to load. */
export function complain(error: unknown): void {
  const note = document.querySelector(".complaint") ?? document.createElement("p");
  const textContent = error instanceof Error ? error.message : String(error);
  Object.assign(note, { className: "complaint note warning", role: "alert", textContent });
  document.querySelector(".floating")!.prepend(note);
  document.addEventListener("click", () => note.remove(), { once: true, capture: true });
}
