// npm's own script. Like the real one, it takes a while, and is ruined by a second at the same time.
const { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } = require("node:fs");

appendFileSync("calls", `${process.argv[2]}\n`);
if (process.env.OFFLINE) process.exit(1);
if (existsSync("node_modules/half-unpacked")) throw new Error("ENOTEMPTY");
mkdirSync("node_modules/typescript/bin", { recursive: true });
writeFileSync("node_modules/half-unpacked", "");
if (process.env.KILLED) process.kill(process.pid, "SIGKILL");
setTimeout(
  () => {
    writeFileSync(
      "node_modules/typescript/bin/tsc",
      "require('fs').appendFileSync('calls', 'tsc\\n')",
    );
    rmSync("node_modules/half-unpacked");
  },
  Number(process.env.INSTALL_MILLISECONDS ?? 0),
);
