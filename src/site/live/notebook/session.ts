// Joins the page's cells to the session that runs them.
import { complain } from "../../browser/complain.js";
import { load, pageData } from "../../browser/load.js";
import { homework } from "../homework/answers.js";
import { whileRunning } from "../running.js";
import { Session } from "../session/session.js";
import { mayRun } from "../work/consent.js";
import { CellList } from "./cell-list.js";
import type { LiveCell } from "./live-cell.js";

/** The front page has none. */
export const pageName = pageData<{ name: string }>("notebook")?.name ?? "";

export const list: CellList = new CellList(pageName, {
  run: (cell) => void runCell(cell).catch(complain),
  assistFor: (id) => session.helpFor(id),
  needs: (id) => session.needs(id).map((each) => list.get(each)),
});

export const session: Session = new Session({
  code: () => load(`${pageName}.code`),
  // Code from a file never reaches the session, even if another tab loads it in the middle of a run.
  cells: () =>
    list.cells.map(({ id, draft }) => ({ id, source: draft.isFromFile ? "" : draft.text })),
  homework,
  listener: {
    onQueued: (id) => list.get(id).queue(),
    onStart: (id, count) => list.get(id).begin(count),
    onOutputs: (id, outputs) => list.get(id).show(outputs),
    onEnd: (id, ending) => list.get(id).end(ending),
  },
});

export async function runCell(cell: LiveCell): Promise<void> {
  const above = list.cells.slice(0, list.cells.indexOf(cell));
  cell.draft.accept();
  cell.part("state").role = "status";
  if (await mayRun(above.map(({ draft }) => draft))) await watch(session.run(cell.id), above);
}

export async function runAll(): Promise<void> {
  if (await mayRun(list.cells.map(({ draft }) => draft))) await watch(session.runAll(), list.cells);
}

/** If one of the `others` fails, which may be far off the screen, the page goes there. */
async function watch(run: Promise<void>, others: LiveCell[]): Promise<void> {
  const before = new Set(document.querySelectorAll(".outputs [role=alert]"));
  await whileRunning(run, () => session.stop());
  const errors = others.flatMap(({ element }) => [
    ...element.querySelectorAll("[data-state=failed] .outputs [role=alert]"),
  ]);
  errors.find((error) => !before.has(error))?.scrollIntoView({ block: "center" });
}
