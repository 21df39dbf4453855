// A recorded run that throws gives no recording to the cell. So if its error ends the cell, the cell
// shows the recording by itself.

let last: { error: unknown; show(): void } | undefined;

export function explainWith(error: unknown, show: () => void): void {
  last = { error, show };
}

/** Called with the error that has ended a cell. */
export function showFailedRun(error: unknown): void {
  const failed = last;
  last = undefined;
  if (failed && Object.is(failed.error, error)) failed.show();
}
