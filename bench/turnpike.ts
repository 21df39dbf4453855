// The turnpike's first solution, through the library and as a whole command.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as course from "../dist/index.js";
import { timeSolve } from "./command.js";
import { medianTime, type Row } from "./measure.js";

/** The command gets one distance a line, which is the slowest layout to read. */
async function rowsFor(name: string, distances: number[]): Promise<Row[]> {
  const check = (points: number[]): void =>
    deepStrictEqual(course.checkTurnpike(distances, points), [], `${name}: no right answer`);
  let path: number[] | undefined;
  const inLibrary = await medianTime(
    3,
    () => (path = course.findFirst(course.turnpike(distances)).solution),
  );
  check(course.turnpikePoints(distances, path ?? []));
  const asCommand = await timeSolve("turnpike", distances.join("\n"), (output) =>
    check(output.split(" ").map(Number)),
  );
  return [
    { job: `turnpike: ${name}`, milliseconds: inLibrary },
    { job: `solve: turnpike, ${name}`, milliseconds: asCommand },
  ];
}

function randomRoad(points: number, width: number, random: course.Random): number[] {
  const road = new Set<number>();
  while (road.size < points) road.add(random.integer(0, width));
  return [...road];
}

/** Lecture 03's nearly symmetric road of 5n + 2 points, on which the search is exponential in n. */
function awkwardRoad(n: number, random: course.Random): number[] {
  const width = 12 * n + 1;
  const inner = course
    .range(1, n)
    .flatMap((i) => [
      i,
      width - i,
      2 * n + i,
      width - 2 * n - i,
      random.pick([n + i, width - n - i]),
    ]);
  return [0, width, ...inner];
}

export async function turnpike(): Promise<Row[]> {
  const random = new course.Random("turnpike");
  const roads = {
    "42 awkward points": awkwardRoad(8, random),
    "82 awkward points": awkwardRoad(16, random),
    "100 random points up to 10⁶": randomRoad(100, 1e6, random),
    "1,000 random points up to 10⁶": randomRoad(1000, 1e6, random),
    "1,000 random points up to 10⁹": randomRoad(1000, 1e9, random),
  };
  const rows: Row[] = [];
  for (const [name, road] of Object.entries(roads)) {
    rows.push(...(await rowsFor(name, random.shuffled(course.distancesBetween(road)))));
  }
  return rows;
}

/** Distances as the command reads them, or a `.json` list of `{ name, distances }`. Each must have a solution. */
export async function turnpikeFile(file: string): Promise<Row[]> {
  const text = readFileSync(file, "utf8");
  const instances: { name: string; distances: number[] }[] = file.endsWith(".json")
    ? JSON.parse(text)
    : [{ name: basename(file), distances: course.readDistances(text) }];
  const rows: Row[] = [];
  for (const { name, distances } of instances) rows.push(...(await rowsFor(name, distances)));
  return rows;
}
