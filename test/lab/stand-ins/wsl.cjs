// Under WSL, every file on one of Windows' disks has the mode 777.
const fs = require("node:fs");

const { statSync } = fs;
fs.statSync = (path, ...rest) => {
  const stats = statSync(path, ...rest);
  if (stats && String(path).includes("/mnt/c/")) stats.mode |= 0o777;
  return stats;
};
require("node:module").syncBuiltinESMExports();
