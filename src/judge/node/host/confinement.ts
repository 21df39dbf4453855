// The command lines that start a confined child. docs/confinement.md says what each layer stops.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import which from "which";
import { packageRoot } from "../../../course/package-root.js";
import type { Exercise } from "../../../course/exercise.js";

const isNode20 = process.versions.node.startsWith("20.");

/** What Node needs beyond the answer's memory. Later versions reserve 256 MB more, for machine code. */
const RUNTIME_MEGABYTES = isNode20 ? 200 : 460;
/** Node's main thread has this much on Linux, macOS and Windows. V8 may use all but a margin. */
const STACK_KILOBYTES = 8192;
const STACK_MARGIN_KILOBYTES = 700;

const program = readFileSync(join(packageRoot, "dist/judge/node/host/child.cjs"), "utf8");

/** No network and no other processes. Every Linux has `unshare`, but it hides no files. */
const UNSHARE_FLAGS = ["--user", "--net", "--pid", "--ipc", "--kill-child", "--"];

export interface ConfinedCommand {
  /** The tool by which the system itself holds the child, if any. */
  jail?: string;
  words: string[];
}

function linuxTool(name: string): string | null {
  return process.platform === "linux" ? which.sync(name, { nothrow: true }) : null;
}

/** The strongest first. Bubblewrap is often installed where it is not allowed to run. */
export function confinedCommands({ memoryMegabytes, courseRoot }: Exercise): ConfinedCommand[] {
  const hasStableFlag = process.allowedNodeEnvironmentFlags.has("--permission");
  const node = [
    process.execPath,
    hasStableFlag ? "--permission" : "--experimental-permission",
    "--disallow-code-generation-from-strings",
    `--max-old-space-size=${memoryMegabytes}`,
    // V8's own choices for these depend on its version and on the machine.
    "--max-semi-space-size=16",
    `--stack-size=${STACK_KILOBYTES - STACK_MARGIN_KILOBYTES}`,
    // ES2024's ArrayBuffer.prototype.transfer, which no polyfill can supply.
    ...(isNode20 ? ["--harmony-rab-gsab-transfer"] : []),
    // Helper threads that wait for each other on a busy machine would be billed as CPU time.
    "--single-threaded-gc",
    "--no-warnings",
    "--eval",
    program,
  ];
  // The child keeps the limit. This is for what gets past it: a heap and buffers may both be full.
  const prlimit = linuxTool("prlimit");
  const bytes = (2 * memoryMegabytes + RUNTIME_MEGABYTES) * 2 ** 20;
  const limits = [`--data=${bytes}`, `--stack=${STACK_KILOBYTES * 1024}:`, "--core=0"];
  const limited = prlimit ? [prlimit, ...limits, "--"] : [];
  const bwrap = linuxTool("bwrap");
  const unshare = linuxTool("unshare");
  const jails: ConfinedCommand[] = [
    ...(bwrap ? [{ jail: "bubblewrap", words: [bwrap, ...bubblewrapFlags(courseRoot)] }] : []),
    ...(unshare ? [{ jail: "unshare", words: [unshare, ...UNSHARE_FLAGS] }] : []),
    { words: [] },
  ];
  return jails.map(({ jail, words }) => ({ jail, words: [...limited, ...words, ...node] }));
}

/** No network, no other processes, and no files but Node and the system's libraries. */
function bubblewrapFlags(courseRoot: string): string[] {
  const nodeLibraries = join(dirname(dirname(process.execPath)), "lib");
  const libraries = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/share/nodejs",
    nodeLibraries,
  ];
  return [
    ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...libraries.map((folder) => ["--ro-bind-try", folder, folder]),
    // A course that is installed globally lies among those libraries.
    ["--tmpfs", courseRoot],
    ["--ro-bind", process.execPath, process.execPath],
    ["--remount-ro", courseRoot, "--remount-ro", "/", "--chdir", "/", "--"],
  ].flat();
}
