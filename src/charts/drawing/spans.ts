// Runs of steps, during which something is drawn.

/** Both ends are included. */
export interface Span {
  from: number;
  to: number;
}

export type Lasting<Item> = Item & Span;

/** The steps of `span` that are in one of the others. */
export function within(span: Span, others: readonly Span[]): Span[] {
  return others
    .map(({ from, to }) => ({ from: Math.max(from, span.from), to: Math.min(to, span.to) }))
    .filter(({ from, to }) => from <= to);
}

/** The steps of `span` that are in none of the others. */
export function without(span: Span, others: readonly Span[]): Span[] {
  const left: Span[] = [];
  let { from } = span;
  for (const other of within(span, others).toSorted((a, b) => a.from - b.from)) {
    if (from < other.from) left.push({ from, to: other.from - 1 });
    from = Math.max(from, other.to + 1);
  }
  return from <= span.to ? [...left, { from, to: span.to }] : left;
}
