// A JupyterLab extension that saves an edit within a second, and at once when its tab is left. A
// check reads the saved file, and Ctrl-C ends JupyterLab without asking.
//
// A short interval for JupyterLab's own autosave will not do. It begins a save while the last one,
// or the user's Ctrl+S, is under way, and then takes its own writing for a change on disk.
import { join } from "node:path";
import { digest } from "../course/disk/digest.js";
import { writeWhole } from "../course/disk/write-file.js";

const NAME = "backtrack-autosave";

/** The parts of JupyterLab's interfaces that are used. */
interface Signal {
  connect(listener: () => void): void;
}

interface Context {
  ready: Promise<void>;
  isDisposed: boolean;
  contentsModel?: { writable: boolean };
  model: { contentChanged: Signal; cells?: object; toJSON(): { cells: unknown } };
  save(): Promise<void>;
}

interface Lab {
  restored: Promise<void>;
  commands: { isToggled(command: string): boolean };
  shell: { currentChanged?: Signal; currentWidget?: { context?: Context } };
}

/** Its text runs in the browser, so it may use nothing outside itself. */
function activate({ restored, commands, shell }: Lab): void {
  const savers = new WeakMap<Context, () => void>();
  let current: Context | undefined;

  async function follow(context: Context): Promise<void> {
    savers.set(context, () => {});
    await context.ready;
    // Connecting a kernel changes a notebook's metadata, which is no edit.
    const { model } = context;
    const read = (): string => (model.cells ? JSON.stringify(model.toJSON().cells) : String(model));
    const save = context.save.bind(context);
    let [saved, last, isDue] = [read(), Promise.resolve(), false];
    const inTurn = (job: () => Promise<void>): Promise<void> => (last = last.then(job, job));
    const saveNow = (): Promise<void> => {
      saved = read();
      return save();
    };
    const saveEdits = async (): Promise<void> => {
      isDue = false;
      if (context.isDisposed || !context.contentsModel?.writable) return;
      if (commands.isToggled("docmanager:toggle-autosave") && read() !== saved) await saveNow();
    };
    // JupyterLab itself tells of a save that fails.
    const saver = (): void => void inTurn(saveEdits).catch(() => {});
    context.save = () => inTurn(saveNow);
    savers.set(context, saver);
    model.contentChanged.connect(() => {
      if (!isDue) setTimeout(saver, 700);
      isDue = true;
    });
  }

  function onSwitch(): void {
    if (current) savers.get(current)!();
    current = shell.currentWidget?.context;
    if (current && !savers.has(current)) void follow(current);
  }

  shell.currentChanged?.connect(onSwitch);
  void restored.then(onSwitch);
}

/** Writes it as a prebuilt extension: a script that offers one module, and a package.json. */
export function installAutosave(dataFolder: string): void {
  const plugin = `{ id: "${NAME}:plugin", autoStart: true, activate: ${activate} }`;
  const script = `(window._JUPYTERLAB ??= {})["${NAME}"] = { init() {}, get: async () => () => (${plugin}) };\n`;
  // The browser keeps an extension's files for ever, so other code needs another name.
  const load = `static/remoteEntry.${digest(script)}.js`;
  const jupyterlab = { extension: true, _build: { load, extension: "./extension" } };
  const folder = join(dataFolder, "labextensions", NAME);
  writeWhole(join(folder, load), script);
  writeWhole(
    join(folder, "package.json"),
    JSON.stringify({ name: NAME, version: "1.0.0", jupyterlab }),
  );
}
