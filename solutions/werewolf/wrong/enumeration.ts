// Right, but with no pruning: it tests every list of M players, largest first.
export function solve(input: string): string {
  const [players, wolves, lies, ...says] = input.trim().split(/\s+/).map(Number);

  function fits(list: number[]): boolean {
    const isLie = (said: number): boolean => said > 0 === list.includes(Math.abs(said));
    const lying = list.filter((wolf) => isLie(says[wolf - 1])).length;
    return says.filter(isLie).length === lies && lying > 0 && lying < wolves;
  }

  function extend(list: number[], highest: number): number[] | undefined {
    if (list.length === wolves) return fits(list) ? list : undefined;
    for (let next = highest; next >= wolves - list.length; next--) {
      const found = extend([...list, next], next - 1);
      if (found) return found;
    }
    return undefined;
  }

  return extend([], players)?.join(" ") ?? "No Solution";
}
