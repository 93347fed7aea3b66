/** Every item that has the highest score, in the order given. Each is scored once. */
export function highestBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const scores = items.map((item) => scoreOf(item));
  const highest = Math.max(...scores);
  return items.filter((_, index) => scores[index] === highest);
}
