// The script that makes a page live. browser/site.ts loads it at the first use.
export function start(): void {}
