// Looks students up by any id or name that they are known by.
import type { Person } from "../results.js";

const MOST_WORDS = 20;

export function identifiersOf({ id, keys = {}, aliases = [] }: Person): string[] {
  return [id, ...Object.values(keys), ...aliases];
}

export function folded(identifier: string): string {
  return identifier.normalize("NFKC").toLowerCase();
}

/** Canvas writes "Lee, Ann" as "leeann", and Moodle "O'Neil" as "ONeil". */
export function lettersOf(name: string): string {
  return folded(name).replaceAll(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** The family name may come first or last. */
function ordersOf(name: string): string[] {
  const words = name.split(/[\s,_]+/, MOST_WORDS);
  return words.map((_, i) => lettersOf([...words.slice(i), ...words.slice(0, i)].join("")));
}

/** A list for each label, with no item twice. */
export class Index<Item> {
  private readonly items = new Map<string, Set<Item>>();

  add(label: string, item: Item): void {
    if (label) this.items.set(label, (this.items.get(label) ?? new Set<Item>()).add(item));
  }

  get(label: string): Item[] {
    return [...(this.items.get(label) ?? [])];
  }
}

export class Directory<Someone extends Person> {
  private readonly byIdentifier = new Index<Someone>();
  private readonly byName = new Index<Someone>();

  constructor(people: readonly Someone[]) {
    for (const person of people) {
      for (const each of identifiersOf(person)) this.byIdentifier.add(folded(each), person);
      for (const order of ordersOf(person.name)) this.byName.add(order, person);
    }
  }

  /** Letter case counts only where it tells two people apart. */
  withIdentifier(text: string): Someone[] {
    const found = this.byIdentifier.get(folded(text));
    const exact = found.filter((person) => identifiersOf(person).includes(text));
    return exact.length > 0 ? exact : found;
  }

  withName(name: string): Someone[] {
    return [...new Set(ordersOf(name).flatMap((order) => this.byName.get(order)))];
  }
}
