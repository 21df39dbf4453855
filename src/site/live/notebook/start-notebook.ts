// Brings the cells of a lecture or a statement to life.
import { load } from "../../browser/load.js";
import { onAction } from "../actions.js";
import { download } from "../files.js";
import { notebookText, type Published } from "./notebook-file.js";
import { list, pageName, runAll, runCell, session } from "./session.js";

export async function startNotebook(): Promise<void> {
  if (!pageName) return;
  await session.open();
  await list.start();
  onAction("run", (button) => runCell(list.around(button)));
  onAction("run-all", runAll);
  onAction("add-cell", (button) => list.addAfter(list.around(button)));
  onAction("download-notebook", async () => {
    const published = await load<Published>(`${pageName}.ipynb`);
    download(`${pageName.replace(/^homework-/, "")}.ipynb`, notebookText(published, list.cells));
  });
}
