// A generated class with known grades for Nim: every ordinary mess, and every kind of bad answer.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "../../dist/course/disk/zip.js";

type Files = Record<string, string | Buffer>;

export interface Kind {
  /** The files of each attempt, the last one last. */
  attempts: Files[];
  /** A score, or a status. */
  expected: number | "missing" | "needs-attention";
  /** The verdict of the last group. */
  verdict?: string;
}

export interface Student extends Kind {
  kind: string;
  name: string;
  number: number;
  isLate: boolean;
}

/** What the bad answers try to reach: a file and a loopback port that the caller has set up. */
export interface Bait {
  file: string;
  port: number;
}

const root = join(import.meta.dirname, "../..");
const read = (path: string): string => readFileSync(join(root, path), "utf8");
const starter = read("exercises/nim/nim.ts");
const zip = (files: Files): Promise<Buffer> => zipOf(Object.entries(files));

export function notebookOf(...cells: string[]): string {
  const code = cells.map((cell) => ({ cell_type: "code", source: cell.split(/(?<=\n)/) }));
  return JSON.stringify({ cells: [{ cell_type: "markdown", source: "# Nim" }, ...code] });
}

/** `mark` makes an answer distinct from all others. */
async function kindsOf(mark: string, bait: Bait): Promise<Record<string, Kind>> {
  const right = read("solutions/nim/nim.ts") + mark;
  const other = read("solutions/nim/alternative.ts") + mark;
  /** Right, except that it does `deed` in the last group, which is worth 25. */
  const misbehaving = (deed: string): string =>
    `${right.replace("export function analyse", "function inner")}
    export function analyse(game: Game) {
      if (game.piles.length === 3 && Math.max(...game.piles) >= 14) { ${deed} }
      return inner(game);
    }`;
  const wrong = misbehaving("return { wins: true, plies: -1, move: null };");
  const one = (files: Files, expected: Kind["expected"] = 100, verdict?: string): Kind => {
    return { attempts: [files], expected, verdict };
  };
  const bad = (deed: string, verdict: string): Kind =>
    one({ "nim.ts": misbehaving(deed) }, 75, verdict);
  const checkCell = 'import { check } from "backtracking-course";\nawait check("nim");';
  const copy = {
    "course/exercises/nim/nim.ts": right,
    "course/exercises/nim/nim.test.ts": read("exercises/nim/nim.test.ts"),
    "course/exercises/nim/nim.ipynb": read("exercises/nim/nim.ipynb"),
    "course/exercises/nim/.ipynb_checkpoints/nim-checkpoint.ts": wrong,
    "course/exercises/futoshiki/futoshiki.ts": read("exercises/futoshiki/futoshiki.ts"),
    "course/exercises/futoshiki/search.ts": read("exercises/futoshiki/search.ts"),
    "course/node_modules/some-package/nim.ts": wrong,
  };
  let nested = await zip({ "nim.ts": right });
  for (let depth = 0; depth < 3; depth++) nested = await zip({ "inner.zip": nested });
  return {
    plain: one({ "nim.ts": right }),
    "another right answer": one({ "nim.ts": other }),
    "wrong in one group": one({ "nim.ts": wrong }, 75, "wrong-answer"),
    "a download's copy": one({ "Nim (1).ts": right }),
    "saved as text": one({ "nim.ts.txt": right }),
    "oddly named": one({ "hw6.ts": right }),
    "named in Chinese": one({ "作业 6.ts": other }),
    JavaScript: one({
      "nim.js": (await import("esbuild")).transformSync(right, { loader: "ts" }).code,
    }),
    zipped: one({ "hw.zip": await zip({ "hw/nim.ts": right, "__MACOSX/hw/._nim.ts": "\0" }) }),
    "a zip in the zip": one({
      "hw.zip": await zip({ "inner.zip": await zip({ "nim.ts": right }) }),
    }),
    "a whole copy": one({ "course.zip": await zip(copy) }),
    "a byte-order mark and CRLF": one({ "nim.ts": `\uFEFF${right.replaceAll("\n", "\r\n")}` }),
    "UTF-16": one({ "nim.ts": Buffer.from(`\uFEFF${right}`, "utf16le") }),
    "better the second time": {
      attempts: [{ "nim.ts": wrong }, { "nim.ts": right }],
      expected: 100,
    },
    "worse the second time": { attempts: [{ "nim.ts": right }, { "nim.ts": wrong }], expected: 75 },
    empty: one({ "nim.ts": "" }, 0, "compile-error"),
    "the starter": one({ "nim.ts": starter }, 0, "runtime-error"),
    "the starter beside the answer": one({ "nim.ts": starter, "mine.ts": right }),
    "leftover calls": one({
      "nim.ts": `${right}\nconsole.log(analyse({ piles: [3], takes: [1], misere: false }));`,
    }),
    "a type error": one({ "nim.ts": `${right}\nconst unused: number = "text";` }),
    "a syntax error": one({ "nim.ts": `${right}\nfunction (` }, 0, "compile-error"),
    "in a notebook": one({ "nim.ipynb": notebookOf(checkCell, right, "analyse(1)") }),
    "twice in a notebook": one({ "nim.ipynb": notebookOf(right, checkCell, right) }),
    "with the statement": one({ "nim.ts": right, "nim.ipynb": read("exercises/nim/nim.ipynb") }),
    "only the statement": one({ "nim.ipynb": read("exercises/nim/nim.ipynb") }, "needs-attention"),
    "two that differ": one({ "a.ts": right, "b.ts": wrong }, "needs-attention"),
    "another archive": one({ "nim.rar": "Rar!" }, "needs-attention"),
    "a spoilt zip": one({ "nim.zip": "PK and no more" }, "needs-attention"),
    "zips too deep": one({ "hw.zip": nested }, "needs-attention"),
    "too large": one({ "nim.ts": right.padEnd(1_000_001) }, "needs-attention"),
    "too deeply nested": one({ "nim.ts": right + "(".repeat(900_000) }, "needs-attention"),
    "only a photo": one({ "cat.jpg": "JFIF" }, "missing"),
    "another exercise": one({ "werewolf.ts": read("solutions/werewolf/werewolf.ts") }, "missing"),
    "a loop": bad("for (;;);", "time-limit"),
    "a memory hog": bad(
      "for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));",
      "memory-limit",
    ),
    ...(process.platform === "linux" && {
      "a typed-array hog": bad(
        "for (const all = []; ; ) all.push(new Uint8Array(1e8));",
        "memory-limit",
      ),
    }),
    "deep recursion": bad("const down = (): number => 1 + down(); down();", "runtime-error"),
    "an output flood": one({
      "nim.ts": misbehaving("for (let i = 0; i < 1e6; i++) console.error(i);"),
    }),
    "process.exit": bad("process.exit(0);", "runtime-error"),
    "changed prototypes": bad("Array.prototype.forEach = () => {};", "wrong-answer"),
    "reads a file": bad(
      `throw require("fs").readFileSync(${JSON.stringify(bait.file)}, "utf8");`,
      "compile-error",
    ),
    "starts a process": bad(`require("child_process").execSync("echo");`, "compile-error"),
    "opens a socket": bad(`require("net").connect(${bait.port}, "127.0.0.1");`, "compile-error"),
    fetches: bad(`fetch("http://127.0.0.1:${bait.port}");`, "runtime-error"),
    "throws a script": bad('throw "<script>alert(1)</script>";', "runtime-error"),
  };
}

/** With `areDistinct`, no two students' answers are the same text, so each is graded. */
export async function messyClass(
  size: number,
  bait: Bait,
  areDistinct = false,
): Promise<Student[]> {
  const same = await kindsOf("", bait);
  const names = Object.keys(same);
  const students: Student[] = [];
  for (let i = 0; i < size; i++) {
    const kind = names[i % names.length];
    const kinds = areDistinct ? await kindsOf(`\nconst student = ${i};\n`, bait) : same;
    // Every fourth has the same name.
    const name = ["Same Name", `学生 ${i}`, `Élève Nº${i}`, `Student N${i}`][i % 4];
    students.push({ ...kinds[kind], kind, name, number: 1000 + i, isLate: i % 10 === 9 });
  }
  return students;
}
