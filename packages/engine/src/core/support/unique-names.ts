/** The same names, but a second "walk" becomes "walk 2", or the next such name that is free. */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const lastCopies = new Map<string, number>();
  return names.map((name) => {
    let copy = lastCopies.get(name) ?? 0;
    do copy++;
    while (copy > 1 && taken.has(`${name} ${copy}`));
    lastCopies.set(name, copy);
    return copy > 1 ? `${name} ${copy}` : name;
  });
}
