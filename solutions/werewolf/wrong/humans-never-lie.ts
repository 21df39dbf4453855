// It requires every one of the L liars to be a werewolf.
export function solve(input: string): string {
  const [players, wolves, lies, ...says] = input.trim().split(/\s+/).map(Number);
  const list: number[] = [];
  const count = (said: number): number => says.filter((other) => other === said).length;

  function search(k: number, told: number, open: number): boolean {
    if (told > lies || told + open < lies) return false;
    if (list.length > wolves || list.length + k < wolves) return false;
    if (k === 0) {
      const lying = list.filter((w) => says[w - 1] > 0 === list.includes(Math.abs(says[w - 1])));
      return lying.length === lies && lying.length < wolves;
    }
    const [ifWolf, ifHuman] = [count(k), count(-k)];
    list.push(k);
    if (search(k - 1, told + ifWolf, open - ifWolf - ifHuman)) return true;
    list.pop();
    return search(k - 1, told + ifHuman, open - ifWolf - ifHuman);
  }

  return search(players, 0, players) ? list.join(" ") : "No Solution";
}
