#!/usr/bin/env node
import { existsSync } from "node:fs";

const main = new URL("../dist/cli/main.js", import.meta.url);
if (!existsSync(main)) {
  console.error("The course is not built yet. Run `npm start`, and wait for its address.");
  process.exit(2);
}
await import(main.href);
