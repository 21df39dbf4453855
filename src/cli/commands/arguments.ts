import { InvalidArgumentError } from "commander";

export function parseWhole(text: string): number {
  return wholeNumber(text, 0, "It must be a whole number.");
}

export function parsePositive(text: string): number {
  return wholeNumber(text, 1, "It must be a whole number from 1 up.");
}

function wholeNumber(text: string, least: number, refusal: string): number {
  if (!/^\d+$/.test(text) || Number(text) < least) throw new InvalidArgumentError(refusal);
  if (Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError(`It may be at most ${Number.MAX_SAFE_INTEGER}.`);
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 1 to 65535.");
}

export function parseShard(text: string): { index: number; count: number } {
  const [, index, count] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("The second of four shards is 2/4.");
}
