// JupyterLab, with one kernel that ends only when it is shut down.
const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { createServer } = require("node:http");

if (process.argv[2] === "--version") {
  console.log("4.4.0");
  process.exit();
}
const flags = Object.fromEntries(process.argv.slice(2).map((flag) => flag.slice(2).split("=")));
const runtime = process.env.JUPYTER_RUNTIME_DIR;
if (runtime.includes("/mnt/c/")) throw new Error("Permissions assignment failed for secure file");

let kernel;
function shutDown() {
  kernel?.kill();
  process.exit();
}
process.on("SIGTERM", shutDown);
const server = createServer(({ method, url, headers }, response) => {
  if (headers.authorization !== `token ${process.env.JUPYTER_TOKEN}`) response.writeHead(403).end();
  else if (method === "POST" && url === "/api/shutdown") response.end(shutDown);
  else response.end(JSON.stringify({ kernel: kernel.pid, server: process.pid, runtime, flags }));
});
console.log("Starting");
const waiting = setInterval(() => {
  if (process.env.WAIT_FOR && !existsSync(process.env.WAIT_FOR)) return;
  clearInterval(waiting);
  server.listen(Number(flags["ServerApp.port"]), flags["ServerApp.ip"], () => {
    kernel = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"], { stdio: "ignore" });
  });
}, 10);
