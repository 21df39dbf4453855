// Files to and from the reader's computer.

export function download(name: string, text: string): void {
  // With a more exact type, some browsers add an ending of their own to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Nothing, if the reader cancels. */
export function chooseFile(accept: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  return new Promise((resolve) => {
    for (const name of ["change", "cancel"])
      input.addEventListener(name, () => resolve(input.files?.[0]));
    input.click();
  });
}
