// A browser keeps a reader's work apart for each port, so a course comes back on the port it had.
import { join } from "node:path";
import getPort, { portNumbers } from "get-port";
import * as v from "valibot";
import { readJson } from "../course/disk/read-json.js";
import { writeWhole } from "../course/disk/write-file.js";
import { choosePort, HOST } from "./loopback.js";

/** Apart from Jupyter's, which another JupyterLab may hold on any day. */
const PORTS = [8770, 8870] as const;

const recordIn = (courseRoot: string): string => join(courseRoot, ".backtrack", "site-port.json");

/** The port on which the course was first served, if it has been. */
export function usualPort(courseRoot: string): number | undefined {
  const port = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535));
  return readJson(recordIn(courseRoot), port);
}

/** `wanted`; or else the usual port, if it is free. The first that is chosen becomes the usual one. */
export async function chooseSitePort(courseRoot: string, wanted?: number): Promise<number> {
  const usual = usualPort(courseRoot);
  const candidates = [...(usual ? [usual] : []), ...portNumbers(...PORTS)];
  const port = await (wanted ? choosePort(wanted) : getPort({ host: HOST, port: candidates }));
  if (!usual) writeWhole(recordIn(courseRoot), `${port}\n`);
  return port;
}
