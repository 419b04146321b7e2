/**
 * The index of the item that a list in the order of its steps can best do without: the one that
 * leaves the smallest gap, with gaps far from `now` counting for less. Never the first or the last.
 */
export function leastMissed(
  list: readonly { step: number; worth?: number }[],
  now: number,
): number {
  const costs = list.map(({ step, worth = 0 }, i) => {
    const gap = (list[i + 1]?.step ?? Infinity) - (list[i - 1]?.step ?? -Infinity);
    return (gap + worth) / Math.sqrt(1 + Math.abs(now - step));
  });
  return costs.indexOf(Math.min(...costs));
}
