// `backtrack lab` among stand-ins for Jupyter, its installers, Windows and WSL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { expectToEnd } from "../support/processes.js";
import { command, folderWith, writeFiles } from "../support/project.js";

const standIn = (name: string) => join(import.meta.dirname, "stand-ins", `${name}.cjs`);
const like = (name: string) => `#!${process.execPath}\nimport(${JSON.stringify(standIn(name))})`;
const failing = (words: string, code = 1) => `#!/bin/sh\necho "${words}" >&2\nexit ${code}\n`;

/** A course, and a PATH that has only these programs. */
function computer(programs: Record<string, string>, system?: "windows" | "wsl") {
  const top = folderWith();
  const course = join(top, system === "wsl" ? "mnt/c" : "", "C# & 100% (1)");
  const bin = join(top, "bin");
  const all = system === "windows" ? { "cmd.exe": like("cmd"), ...programs } : programs;
  writeFiles(course, { ".course-files.json": "{}" });
  writeFiles(bin, all);
  writeFiles(top, { calls: "" });
  for (const name of Object.keys(all)) chmodSync(join(bin, name), 0o755);
  const env = {
    PATH: `${bin}:${bin}/WindowsApps`,
    CALLS: join(top, "calls"),
    ...(system === "windows" && { PATHEXT: ".exe:.bat" }),
  };

  async function start(moreEnv: object = {}, flags = ["--no-browser"]) {
    const preload = system ? ["--require", standIn(system)] : [];
    const options = { cwd: course, env: { ...env, ...moreEnv } };
    const lab = spawn(process.execPath, [...preload, command, "lab", ...flags], options);
    const [exited, stderr] = [once(lab, "exit"), text(lab.stderr)];
    const stop = async (signal: NodeJS.Signals = "SIGINT") => {
      lab.kill(signal);
      return { code: (await exited)[0], stderr: await stderr };
    };
    onTestFinished(async () => void (await stop()));
    const [line] = await Promise.race([once(createInterface(lab.stdout), "line"), exited]);
    if (typeof line !== "string") throw new Error(await stderr);
    const url = new URL(line);
    const headers = { Authorization: `token ${url.searchParams.get("token")}` };
    const jupyter = await (await fetch(`${url.origin}/api/status`, { headers })).json();
    return { url, jupyter, stop };
  }
  const calls = () =>
    readFileSync(env.CALLS, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { top, course, own: join(course, ".backtrack/jupyterlab"), start, calls };
}

// The stand-ins are scripts that start with #!, and the browser is found by xdg-open.
describe.runIf(process.platform === "linux")("with stand-ins", () => {
  describe("on Windows", () => {
    const STORE_POINTER = failing("Python was not found; install it from the Microsoft Store", 49);

    test.each([
      ["py.exe", { "py.exe": like("installer"), "WindowsApps/python.exe": STORE_POINTER }],
      ["python.exe", { "WindowsApps/python.exe": like("installer") }],
    ])("%s installs JupyterLab", async (name, programs) => {
      const { start, calls, own, course } = computer(programs, "windows");
      expect((await start()).jupyter.flags["ServerApp.root_dir"]).toBe(course);
      expect(calls()).toEqual([
        [name, "-m", "venv", own],
        ["python.exe", "-m", "pip", "install", "jupyterlab~=4.1"],
      ]);
    });

    test("conda.bat gets its arguments whole", async () => {
      const { start, calls, own } = computer({ "conda.bat": like("installer") }, "windows");
      await start();
      const channel = ["--override-channels", "-c", "conda-forge"];
      expect(calls()).toEqual([
        ["conda.bat", "create", "--yes", "--prefix", own, ...channel, "jupyterlab~=4.1"],
      ]);
    });

    test("the next route is tried when one cannot start, fails, or installs nothing", async () => {
      const programs = {
        "micromamba.exe": like("installer"),
        "conda.bat": failing("no route to the channel"),
        "uv.exe": failing("", 0),
        "py.exe": like("installer"),
      };
      const { stop } = await computer(programs, "windows").start({ FORBIDDEN: "micromamba" });
      expect((await stop()).stderr).toMatch(
        /with micromamba[^]*spawn UNKNOWN[^]*no route to the channel[^]*with uv[^]*with py\./,
      );
    });

    test.each([
      ["jupyter-lab.exe", "SIGINT"],
      ["jupyter-lab.bat", "SIGHUP"],
    ] as const)("%s and its kernels end at %s", async (name, signal) => {
      const { jupyter, stop } = await computer({ [name]: like("jupyter") }, "windows").start();
      expect((await stop(signal)).code).toBe(0);
      await expectToEnd(jupyter.server, jupyter.kernel);
    });
  });

  test("under WSL's /mnt/c, the secrets go to a temporary folder, and the browser gets the address", async () => {
    const programs = {
      "jupyter-lab": like("jupyter"),
      browser: '#!/bin/sh\necho "\\"$1\\"" >>"$CALLS"',
    };
    const { start, top, calls } = computer(programs, "wsl");
    const env = { WSL_DISTRO_NAME: "Ubuntu", BROWSER: "browser", PATH: `${top}/bin:/usr/bin:/bin` };
    const { url, jupyter, stop } = await start(env, []);
    expect(jupyter.flags["LabApp.open_browser"]).toBe("False");
    await expect.poll(calls, { timeout: 30_000 }).toEqual([url.href]);
    expect(existsSync(jupyter.runtime)).toBe(true);
    await stop();
    expect(existsSync(jupyter.runtime)).toBe(false);
  });

  test("two starts at once share one install, and each has its own port", async () => {
    const { start, calls, course } = computer({ conda: like("installer") });
    const slow = { INSTALL_MILLISECONDS: "1000" };
    const [first, second] = await Promise.all([start(slow), start(slow)]);
    expect(calls()).toHaveLength(1);
    expect(first.url.port).not.toBe(second.url.port);
    expect(first.jupyter.runtime).toBe(join(course, ".backtrack/runtime"));
  });

  test("a port that another Jupyter takes at the last moment is given up", async () => {
    const { start, top, course } = computer({ "jupyter-lab": like("jupyter") });
    const starting = start({ WAIT_FOR: join(top, "taken") });
    const chosen = () =>
      /jupyterlab-(\d+)/.exec(readdirSync(join(course, ".backtrack")).join())![1];
    await expect.poll(chosen, { timeout: 30_000 }).toMatch(/\d/);
    const port = chosen();
    const other = createServer((_, response) => response.writeHead(403).end());
    // If a third program was quicker still, the port is just as lost.
    other.listen(Number(port), "127.0.0.1").on("error", () => {});
    onTestFinished(() => other.close().closeAllConnections());
    await once(other, "listening").catch(() => {});
    writeFiles(top, { taken: "" });
    expect((await starting).url.port).not.toBe(port);
  });

  test("JupyterLab is installed again only when its Python has gone", async () => {
    const { start, calls, own } = computer({ conda: like("installer") });
    await (await start()).stop();
    await (await start()).stop();
    expect(calls()).toHaveLength(1);
    rmSync(join(own, "bin/python"));
    symlinkSync("/no/such/python", join(own, "bin/python"));
    await start();
    expect(calls()).toHaveLength(2);
  });
});
