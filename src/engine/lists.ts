// Copying lists. Some builds of VS Code 1.96 run on Node 18, which has no `Array.prototype.with`.

/** A copy of the list with one item changed. */
export function withItem<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = [...list];
  copy[index] = item;
  return copy;
}

/** The total of the numbers. */
export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < numbers.length; at++) total += numbers[at];
  return total;
}
