// Also right: BigInt rows for the table, and a queue of witnesses in place of recursion.
type Roles = Record<number, boolean | undefined>;

export function solve(input: string): string {
  const [n, m, l, ...said] = input.match(/-?\d+/g)!.map(Number);
  const cost = (k: number, wolf: boolean): number =>
    said.filter((s) => s === (wolf ? k : -k)).length;
  const costs = Array.from({ length: n + 1 }, (_, k) => [cost(k, false), cost(k, true)]);

  /** The werewolves as bits, so that a larger list is a larger number; 0n for none. */
  function relaxed(roles: Roles): bigint {
    const rows = [Array.from({ length: m + 1 }, (_, w) => BigInt(w === 0))];
    for (let k = 1; k <= n; k++) {
      const [last, [human, wolf]] = [rows[k - 1], costs[k].map(BigInt)];
      rows.push(
        last.map(
          (bits, w) =>
            (roles[k] === true ? 0n : bits << human) |
            (roles[k] === false || w === 0 ? 0n : last[w - 1] << wolf),
        ),
      );
    }
    const has = (k: number, w: number, lies: number): boolean =>
      w >= 0 && lies >= 0 && ((rows[k][w] >> BigInt(lies)) & 1n) === 1n;
    if (!has(n, m, l)) return 0n;
    let [pack, w, lies] = [0n, m, l];
    for (let k = n; k > 0; k--) {
      const wolf = Number(roles[k] !== false && has(k - 1, w - 1, lies - costs[k][1]));
      [pack, w, lies] = [pack | (BigInt(wolf) << BigInt(k)), w - wolf, lies - costs[k][wolf]];
    }
    return pack;
  }

  const players = said.map((_, i) => n - i);
  const isIn = (pack: bigint, k: number): boolean => ((pack >> BigInt(k)) & 1n) === 1n;
  const queue: { roles: Roles; ceiling: bigint }[] = [{ roles: {}, ceiling: 2n << BigInt(n) }];
  let best = 0n;
  for (const { roles, ceiling } of queue) {
    const pack = ceiling > best ? relaxed(roles) : 0n;
    if (pack <= best) continue;
    const lying = players.filter(
      (k) => isIn(pack, k) && said[k - 1] > 0 === isIn(pack, Math.abs(said[k - 1])),
    );
    if (lying.length > 0 && lying.length < m) {
      best = pack;
      continue;
    }
    for (const k of players) {
      const [about, role] = [Math.abs(said[k - 1]), said[k - 1] > 0 === (lying.length === 0)];
      const next: Roles = { ...roles, [k]: true };
      if (roles[k] !== false && next[about] !== !role)
        queue.push({ roles: { ...next, [about]: role }, ceiling: pack });
    }
  }
  return players.filter((k) => isIn(best, k)).join(" ") || "No Solution";
}
