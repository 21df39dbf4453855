// What `backtrack lab` offers where there is no JupyterLab: the course as pages to read.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { exportSite } from "../site/export-site.js";
import { choosePort, HOST, onStopSignal, openBrowser, type LabOptions } from "./loopback.js";

/** Shows `notice` on every page. Calls `onReady` with the address, and returns when stopped. */
export async function serveSite(
  courseRoot: string,
  { notice, ...options }: LabOptions & { notice: string },
  onReady: (url: string) => void,
): Promise<void> {
  const port = await choosePort(options.port);
  const folder = join(courseRoot, ".backtrack", "site");
  rmSync(folder, { recursive: true, force: true });
  exportSite(courseRoot, folder, notice);
  const server = createServer(sirv(folder, { dev: true })).listen(port, HOST);
  await once(server, "listening");
  onStopSignal(() => server.close().closeAllConnections());
  const url = `http://${HOST}:${port}/`;
  onReady(url);
  if (options.browser) openBrowser(url);
  await once(server, "close");
}
