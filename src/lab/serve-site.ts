// What `backtrack lab` offers where there is no JupyterLab: the course as pages to read.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import open from "open";
import sirv from "sirv";
import { exportSite } from "../site/export-site.js";
import { HOST, onStopSignal } from "./loopback.js";

/** Shows `notice` on every page. Calls `onReady` with the address, and returns when stopped. */
export async function serveSite(
  courseRoot: string,
  { port, browser, notice }: { port: number; browser: boolean; notice: string },
  onReady: (url: string) => void,
): Promise<void> {
  const folder = join(courseRoot, ".backtrack", "site");
  rmSync(folder, { recursive: true, force: true });
  exportSite(courseRoot, folder, notice);
  const server = createServer(sirv(folder, { dev: true })).listen(port, HOST);
  await once(server, "listening");
  onStopSignal(() => server.close().closeAllConnections());
  const url = `http://${HOST}:${port}/`;
  onReady(url);
  // Without a browser to open, the address in the terminal serves.
  if (browser) open(url).catch(() => {});
  await once(server, "close");
}
