// Makes Node behave as it does on Windows, where its manual or its bug tracker says that it differs.
const childProcess = require("node:child_process");
const fs = require("node:fs");

Object.defineProperty(process, "platform", { value: "win32" });

const fail = (code, syscall) => {
  throw Object.assign(new Error(`${syscall} ${code}`), { code, syscall });
};
const { spawn } = childProcess;
const { openSync, statSync } = fs;

childProcess.spawn = (program, ...rest) => {
  if (/\.(bat|cmd)$/.test(program)) fail("EINVAL", "spawn");
  // As when a university's policy forbids the program.
  if (program === process.env.FORBIDDEN) fail("UNKNOWN", "spawn");
  const child = spawn(program.endsWith(".exe") ? program : `${program}.exe`, ...rest);
  const kill = child.kill.bind(child);
  return Object.assign(child, { kill: () => kill("SIGKILL") });
};
fs.statSync = (path, ...rest) =>
  /WindowsApps/.test(path) ? fail("EACCES", "stat") : statSync(path, ...rest);
// A real program has no #! line to be found.
fs.openSync = (path, ...rest) => openSync(/\.(exe|bat)$/.test(path) ? "/dev/null" : path, ...rest);
require("node:module").syncBuiltinESMExports();
