// What `backtrack lab` offers where there is no JupyterLab: the course as the live site.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { exportSite } from "../site/export-site.js";
import type { Notice } from "../site/pages/frame.js";
import { HOST, onStopSignal, openBrowser, type LabOptions } from "./loopback.js";
import { chooseSitePort, usualPort } from "./site-port.js";

const WHERE_WORK_IS =
  "These pages do not read or change the answers under exercises/. A homework's page can open " +
  'such a file, and "Download answer" gives the file to hand in.';

/** `advice` says how to get JupyterLab, if it is missing. Calls `onReady` with the address, and returns when stopped. */
export async function serveSite(
  courseRoot: string,
  { advice, ...options }: LabOptions & { advice?: string },
  onReady: (url: string) => void,
): Promise<void> {
  const port = await chooseSitePort(courseRoot, options.port);
  const usual = usualPort(courseRoot)!;
  const moved = port === usual ? undefined : movedNotice(usual, port, options.port === undefined);
  if (moved) console.error(`\n${moved.title}.\n${moved.text}`);
  const text = [WHERE_WORK_IS, advice].filter(Boolean).join("\n\n");
  const notices = [
    ...(moved ? [moved] : []),
    { title: "Your work is kept in this browser, not in the course's folder", text },
  ];
  const folder = join(courseRoot, ".backtrack", `site-${port}`);
  rmSync(folder, { recursive: true, force: true });
  await exportSite(courseRoot, folder, notices);
  const server = createServer(sirv(folder, { dev: true })).listen(port, HOST);
  await once(server, "listening");
  onStopSignal(() => server.close().closeAllConnections());
  const url = `http://${HOST}:${port}/`;
  onReady(url);
  if (options.browser) openBrowser(url);
  await once(server, "close");
  rmSync(folder, { recursive: true, force: true });
}

function movedNotice(usual: number, port: number, isTaken: boolean): Notice {
  const cause = isTaken
    ? `Port ${usual} is in use. If an earlier \`npm start\` is still running, your work is at ` +
      `http://${HOST}:${usual}/. If not, stop the program that has that port, and start again.`
    : "Start again without --port to see it.";
  return {
    title: `Work that you did on port ${usual} is not shown on port ${port}`,
    text:
      `It is not lost. A browser keeps work apart for each port.\n${cause}\n` +
      'To take work from one port to another, save it and load it under "Work".',
  };
}
