// Does what a learner does on the first day, in the folder named: `npm start`, a cell that imports a
// file, and a homework's check. It needs Node 22 or later, for its WebSocket.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { on, once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const folder = process.argv[2] ?? ".";
const reference = fileURLToPath(new URL("../solutions/nim/nim.ts", import.meta.url));

async function start() {
  // Through the system's shell, as a learner types it. On Windows that is cmd.exe.
  const options = { cwd: folder, shell: true, stdio: ["ignore", "pipe", "inherit"] };
  const npm = spawn("npm start -- --no-browser", options);
  const exited = once(npm, "exit");
  for await (const line of createInterface(npm.stdout)) {
    if (line.startsWith("http")) return { url: new URL(line), exited };
  }
  throw new Error("The course did not start.");
}

async function post({ origin, search }, path, body = {}) {
  const request = { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${origin}/api/${path}${search}`, request);
  assert(response.ok, `JupyterLab answered ${path} with ${response.status}.`);
  return response;
}

/** Resolves to a function that runs a cell, and gives what it shows. */
async function openKernel(url) {
  const { id } = await (await post(url, "kernels", { path: "exercises/nim" })).json();
  const socket = new WebSocket(`ws://${url.host}/api/kernels/${id}/channels${url.search}`);
  await once(socket, "open");
  return async (code) => {
    const header = { msg_id: randomUUID(), msg_type: "execute_request", version: "5.3" };
    const request = { channel: "shell", header, parent_header: {}, metadata: {} };
    socket.send(JSON.stringify({ ...request, content: { code } }));
    let shown = "";
    for await (const [{ data }] of on(socket, "message", { close: ["close"] })) {
      const { channel, parent_header, content } = JSON.parse(data);
      if (channel !== "iopub" || parent_header.msg_id !== header.msg_id) continue;
      if (content.execution_state === "idle") break;
      shown += content.text ?? content.data?.["text/plain"] ?? content.evalue ?? "";
    }
    console.log(`> ${code}\n${shown}\n`);
    return shown;
  };
}

const { url, exited } = await start();
try {
  const run = await openKernel(url);
  assert.equal(await run('import * as answer from "./nim"; typeof answer.analyse'), "'function'");
  assert.match(await run("process.exit()"), /All variables are lost/);
  await run('import { check } from "backtracking-course"');
  assert.match(await run('await check("nim")'), /nim: 0\/100/);
  assert.match(await run(`await check("nim", ${JSON.stringify({ file: reference })})`), /100\/100/);
} finally {
  await post(url, "shutdown");
}
assert.deepEqual(await exited, [0, null]);
console.log("The course started, ran cells, checked a homework and stopped.");
