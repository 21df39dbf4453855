// A transposition table: what the search has proved about the positions that it has met. A position
// has just one slot, and evicts whatever was there. To forget costs time, but never the right answer.

/** Two words a slot: the key's odd word, then its even word with the entry in the low 8 bits. */
const SLOT_WORDS = 2;
const ENTRY_BITS = 8;

/** The table starts small, so that an easy position stays in the cache, and grows to 128 MB. */
const FIRST_SLOTS = 2 ** 8;
const MOST_SLOTS = 2 ** 24;
const GROWTH = 4;

/** An entry is a bound, moved up to be positive, and one bit that says which kind it is. */
const OFFSET = 32;

export class Table {
  private words: Int32Array = new Int32Array(SLOT_WORDS * FIRST_SLOTS);
  private storesUntilGrowth = FIRST_SLOTS;

  /** A known bound that shows whether the score is above `target`, or else `undefined`. */
  boundFor(oddKey: number, evenKey: number, target: number): number | undefined {
    const slot = this.slotOf(oddKey, evenKey);
    const word = this.words[slot + 1];
    if (this.words[slot] !== oddKey || word >> ENTRY_BITS !== evenKey || word === 0)
      return undefined;
    const bound = ((word & 0xff) >> 1) - OFFSET;
    return (word & 1 ? bound > target : bound <= target) ? bound : undefined;
  }

  store(oddKey: number, evenKey: number, bound: number, isLower: boolean): void {
    if (--this.storesUntilGrowth === 0) this.grow();
    this.put(oddKey, (evenKey << ENTRY_BITS) | ((bound + OFFSET) << 1) | (isLower ? 1 : 0));
  }

  private put(oddKey: number, word: number): void {
    const slot = this.slotOf(oddKey, word >> ENTRY_BITS);
    this.words[slot] = oddKey;
    this.words[slot + 1] = word;
  }

  /** Multiplying by large odd numbers mixes the whole key into the top bits, which pick the slot. */
  private slotOf(oddKey: number, evenKey: number): number {
    const hash = Math.imul(Math.imul(oddKey, 0x9e3779b1) + evenKey, 0x85ebca6b);
    return (hash >>> (Math.clz32(this.words.length) + 1)) & -SLOT_WORDS;
  }

  private grow(): void {
    const old = this.words;
    const slots = old.length / SLOT_WORDS;
    this.storesUntilGrowth = slots * GROWTH;
    if (slots === MOST_SLOTS) return;
    this.words = new Int32Array(old.length * GROWTH);
    for (let slot = 0; slot < old.length; slot += SLOT_WORDS) {
      if (old[slot + 1] !== 0) this.put(old[slot], old[slot + 1]);
    }
  }
}
