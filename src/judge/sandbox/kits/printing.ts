// This is used only in a run of its own, for the output.
import { consoleFor } from "./printing/console.js";
import { showHiddenContents } from "./printing/hidden-contents.js";

showHiddenContents();
Object.assign(globalThis, { printingKit: consoleFor });
