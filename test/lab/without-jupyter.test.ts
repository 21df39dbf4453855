// `backtrack lab` where no JupyterLab can be had.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { backtrack, command, folderWith, workingCopy } from "../support/project.js";

const PARTS = ["notebooks/00-start-here.ipynb", "exercises/nim"];

async function start(PATH: string, flags: string[] = [], cwd = workingCopy(PARTS)) {
  const server = spawn(process.execPath, [command, "lab", "--no-browser", ...flags], {
    cwd,
    env: { PATH },
  });
  onTestFinished(() => void server.kill());
  const [exited, messages] = [once(server, "exit"), text(server.stderr)];
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  const stop = async () => (
    server.kill("SIGINT"),
    { code: (await exited)[0], stderr: await messages }
  );
  return { url, stop };
}

test("with no installer it serves the pages, and says there and here how to get JupyterLab", async () => {
  const [port, PATH] = [await getPort({ host: "127.0.0.1" }), folderWith()];
  const { url, stop } = await start(PATH, ["--port", String(port)]);
  expect(url).toBe(`http://127.0.0.1:${port}/`);
  const advice = /JupyterLab was not found[^]*install any one[^]*micromamba[^]*Python 3/;
  for (const page of ["", "00-start-here.html"])
    expect(await (await fetch(url + page)).text()).toMatch(advice);
  expect((await fetch(`${url}..%2f..%2fexercises/nim/nim.ts`)).status).toBe(404);
  expect(
    await backtrack(["lab", "--no-browser", "--port", String(port)], {
      cwd: workingCopy(PARTS),
      env: { PATH },
    }),
  ).toMatchObject({ code: 2, stderr: expect.stringContaining(`Port ${port} is in use`) });
  expect((await stop()).stderr).toMatch(advice);
});

test.skipIf(process.platform === "win32")(
  "so it does when the install fails, until Ctrl-C",
  async () => {
    const PATH = folderWith({ uv: "#!/bin/sh\necho no route to the index\nexit 1\n" });
    chmodSync(join(PATH, "uv"), 0o755);
    const { url, stop } = await start(PATH);
    expect(await (await fetch(url)).text()).toContain("could not be installed with uv");
    const stderr = expect.stringMatching(
      /no route to the index[^]*Cells and checks run in your\sbrowser/,
    );
    expect(await stop()).toEqual({ code: 0, stderr });
  },
);

test("the site comes back on its port, and says where the work is when it cannot", async () => {
  const [port, PATH, cwd] = [
    await getPort({ host: "127.0.0.1" }),
    folderWith(),
    workingCopy(PARTS),
  ];
  const elsewhere = `Work that you did on port ${port} is not shown`;
  await (await start(PATH, ["--site", "--port", String(port)], cwd)).stop();
  const again = await start(PATH, ["--site"], cwd);
  const beside = await start(PATH, ["--site"], cwd);
  expect(again.url).toBe(`http://127.0.0.1:${port}/`);
  expect(await (await fetch(beside.url)).text()).toContain(elsewhere);
  expect((await beside.stop()).stderr).toContain(`your work is at ${again.url}`);
  expect(await (await fetch(again.url)).text()).not.toContain(elsewhere);
  expect((await fetch(`${again.url}assets/live.js`)).status).toBe(200);
  expect((await again.stop()).stderr).not.toMatch(/is not shown|install/);
  expect(readFileSync(join(cwd, ".backtrack/site-port.json"), "utf8")).toBe(`${port}\n`);
});
