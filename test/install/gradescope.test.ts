// The zip's own scripts, in the folders that Gradescope gives them.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import type { GradescopeResults } from "../../dist/classroom/run/gradescope.js";
import { succeed } from "../support/npm.js";
import { backtrack, folderWith, root, writeFiles } from "../support/project.js";

const solution = (path: string) => readFileSync(join(root, "solutions", path), "utf8");

describe.runIf(process.platform === "linux")("Gradescope's zip", () => {
  const top = folderWith();
  const source = join(top, "source");

  beforeAll(async () => {
    await backtrack(["gradescope", "exhaustive-search", "werewolf", "--out", join(top, "a.zip")]);
    await succeed(top, "unzip", "a.zip", "-d", "source");
    await succeed("/", "bash", join(source, "setup.sh"));
    copyFileSync(join(source, "run_autograder"), join(top, "run_autograder"));
  });

  async function submit(files: Record<string, string>): Promise<GradescopeResults> {
    rmSync(join(top, "submission"), { recursive: true, force: true });
    writeFiles(join(top, "submission"), files);
    await succeed("/", join(top, "run_autograder"));
    return JSON.parse(readFileSync(join(top, "results/results.json"), "utf8"));
  }

  test("gives the grade that `grade` gives", async () => {
    const { score, tests } = await submit({
      "hw/hw8.ts": solution("werewolf/wrong/enumeration.ts"),
    });
    expect(score).toBe(55);
    expect(tests.reduce((sum, each) => sum + (each.max_score ?? 0), 0)).toBe(200);
  });

  test("shows the same at once for a right and a wrong response to a hidden key", async () => {
    const right = solution("exhaustive-search/exhaustive-search.ts");
    const results = [];
    for (const text of [right, right.replace("isTrue: false", "isTrue: true")]) {
      results.push(await submit({ "exhaustive-search.ts": text }));
    }
    const [first, second] = results.map(({ tests }) =>
      tests.filter((each) => each.visibility === "visible"),
    );
    expect(results[0].score).toBe(100);
    expect(results[1].score).toBeLessThan(100);
    expect(first).toHaveLength(2);
    expect(second).toEqual(first);
  });

  test("gives valid results, which say that their 0 is no grade, where it cannot decide", async () => {
    const { score, output, tests } = await submit({ "hw.pdf": "%PDF" });
    expect([score, output]).toEqual([0, expect.stringContaining("not your grade")]);
    expect(tests[0]).toMatchObject({
      visibility: "visible",
      output: expect.stringContaining("hw.pdf"),
    });
  });
});
