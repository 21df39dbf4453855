// Decides who, of the students known so far, each student of another list is. Two are the same only
// if something links them, and nothing that is known of both differs.
import { grouped } from "../grouped.js";
import type { Person } from "../results.js";
import { Directory, folded, identifiersOf, Index, lettersOf } from "./directory.js";

interface Match<Someone> {
  /** Those whom the newcomer may be. */
  candidates: Someone[];
  /** There is one candidate, and no room for doubt. */
  isSure: boolean;
}

const SYSTEMS = ["canvas", "moodle", "blackboard"];

/** A name alone is enough only if `hasNoNamesake` vouches that nobody outside `known` has it. */
export function identify<Someone extends Person>(
  known: readonly Someone[],
  newcomers: readonly Person[],
  hasNoNamesake: (name: string) => boolean,
): Match<Someone>[] {
  const directory = new Directory(known);
  const links = newcomers.map((person) => linkedTo(person, directory));
  const linked = new Set(links.flat());
  const usualKind = commonestKind(newcomers, links);
  const candidates = newcomers.map((person, i) => {
    const usual = links[i].filter((other) => kindsHolding(other, person.id).includes(usualKind));
    if (links[i].length > 0) return isFolder(person) && usual.length > 0 ? usual : links[i];
    // An e-mail address may have changed. A system's own id has not.
    return directory
      .withName(person.name)
      .filter(
        (other) =>
          ![person, other].every(hasSystem) && !(linked.has(other) && differ(person, other)),
      );
  });
  const claimants = new Index<Person>();
  for (const [i, person] of newcomers.entries()) {
    if (candidates[i].length === 1) claimants.add(candidates[i][0].id, person);
  }
  return newcomers.map((person, i) => {
    const [other, ...rest] = candidates[i];
    // A folder may stand beside a download's files. Two folders are two students.
    const isContested = (): boolean =>
      other.id !== person.id &&
      claimants.get(other.id).filter((each) => isFolder(each) === isFolder(person)).length > 1;
    const isSure =
      other !== undefined &&
      rest.length === 0 &&
      (links[i].length > 0 || hasNoNamesake(person.name)) &&
      !isContested() &&
      !differ(person, other) &&
      !isMisnamed(person, other, directory);
    return { candidates: candidates[i], isSure };
  });
}

/** A folder's name may be an id of any kind. */
function isFolder({ keys }: Person): boolean {
  return keys === undefined;
}

function hasSystem({ keys = {} }: Person): boolean {
  return SYSTEMS.some((system) => system in keys);
}

function linkedTo<Someone extends Person>(
  person: Person,
  directory: Directory<Someone>,
): Someone[] {
  const found = identifiersOf(person).flatMap((each) => directory.withIdentifier(each));
  return [...new Set(found)].filter(
    (other) => isFolder(person) || isFolder(other) || sharedKeys(person, other).includes("same"),
  );
}

function sharedKeys({ keys: own = {} }: Person, { keys = {} }: Person): ("same" | "different")[] {
  return Object.keys(own)
    .filter((kind) => Object.hasOwn(keys, kind))
    .map((kind) => (folded(own[kind]) === folded(keys[kind]) ? "same" : "different"));
}

function differ(person: Person, other: Person): boolean {
  return sharedKeys(person, other).includes("different");
}

/**
 * Moodle numbers groups and participants alike, so there the names must agree too. Elsewhere an id
 * is for life and a name is not, so only a classmate's name speaks against it.
 */
function isMisnamed(person: Person, other: Person, directory: Directory<Person>): boolean {
  const holds = (whole: string, part: string): boolean =>
    part.split(" ").every((word) => lettersOf(whole).includes(lettersOf(word)));
  const agrees = [other.name, ...(other.aliases ?? [])].some(
    (name) => holds(name, person.name) || holds(person.name, name),
  );
  if (agrees || sharedKeys(person, other).length !== 1 || !hasSystem(person)) return false;
  return "moodle" in person.keys! || directory.withName(person.name).length > 0;
}

function kindsHolding({ keys = {} }: Person, id: string): string[] {
  return Object.keys(keys).filter((kind) => folded(keys[kind]) === folded(id));
}

/** The kind of id that more folders are named by than any other; empty if there is a tie. */
function commonestKind(newcomers: readonly Person[], links: readonly Person[][]): string {
  const kinds = newcomers.flatMap((person, i) =>
    isFolder(person) ? links[i].flatMap((each) => kindsHolding(each, person.id)) : [],
  );
  const [first, second] = [...grouped(kinds, String).values()].toSorted(
    (a, b) => b.length - a.length,
  );
  return first && first.length !== second?.length ? first[0] : "";
}
