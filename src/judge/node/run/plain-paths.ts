// Vite reads every path as a URL, so it cannot load a file from "C# course" or "100%". Such a folder
// is given to it under another name: a link in the temporary folder.
import { mkdtempSync, realpathSync, rmdirSync, symlinkSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";

export class PlainPaths {
  /** The link for each folder that needs one. */
  private readonly links = new Map<string, string>();
  private home: string | undefined;

  constructor(folders: readonly string[]) {
    for (const folder of new Set(folders.map((each) => resolve(each)))) {
      if (!/[#%?]/.test(folder)) continue;
      this.home ??= realpathSync.native(mkdtempSync(join(tmpdir(), "backtrack-link-")));
      const link = join(this.home, String(this.links.size));
      // On Windows, only a junction can be made without special rights.
      symlinkSync(folder, link, "junction");
      this.links.set(folder, link);
    }
  }

  get hasLinks(): boolean {
    return this.links.size > 0;
  }

  /** With "/" between its parts, as Vite wants on every system. */
  of(path: string): string {
    const whole = resolve(path);
    const [folder = "", link = ""] =
      [...this.links].find(([each]) => `${whole}${sep}`.startsWith(each + sep)) ?? [];
    return (link + whole.slice(folder.length)).replaceAll("\\", "/");
  }

  close(): void {
    for (const link of this.links.values()) unlinkSync(link);
    if (this.home) rmdirSync(this.home);
    this.links.clear();
    this.home = undefined;
  }
}
