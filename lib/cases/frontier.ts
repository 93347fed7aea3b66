// Finds the points that no other beats. Comparing every pair would take minutes for a large case,
// so the points go into a k-d tree, and a search skips each branch that cannot hold a better one.

const LEAF_SIZE = 12;

interface Branch {
  from: number;
  to: number;
  /** The highest value in each column, among the points of this branch. */
  highest: Float64Array;
  halves: [upper: Branch, lower: Branch] | null;
}

/**
 * `columns` has one list for each role, and then one of totals. A point is beaten by one that is as
 * high in every column and has a higher total. Gives 1 for each point that is not beaten.
 */
export function unbeaten(columns: Float64Array[]): Uint8Array {
  const width = columns.length;
  const count = columns[0]?.length ?? 0;
  const order = Uint32Array.from({ length: count }, (_, index) => index);
  const root = branchOf(columns, order, 0, count);
  // The points are copied row by row, in the tree's order, which makes a search several times faster.
  const rows = new Float64Array(count * width);
  columns.forEach((column, at) => {
    for (let row = 0; row < count; row++) rows[row * width + at] = column[order[row] ?? 0] ?? 0;
  });

  function beats(values: Float64Array, start: number, own: number): boolean {
    if ((values[start + width - 1] ?? 0) <= (rows[own + width - 1] ?? 0)) return false;
    for (let at = 0; at < width - 1; at++)
      if ((values[start + at] ?? 0) < (rows[own + at] ?? 0)) return false;
    return true;
  }

  function isBeatenIn({ from, to, highest, halves }: Branch, own: number): boolean {
    if (!beats(highest, 0, own)) return false;
    if (halves) return isBeatenIn(halves[0], own) || isBeatenIn(halves[1], own);
    for (let row = from; row < to; row++) if (beats(rows, row * width, own)) return true;
    return false;
  }

  const result = new Uint8Array(count);
  order.forEach((point, row) => (result[point] = isBeatenIn(root, row * width) ? 0 : 1));
  return result;
}

/** Splits at the middle of the role whose points are spread widest, for the size of that role's range. */
function branchOf(
  columns: Float64Array[],
  order: Uint32Array,
  from: number,
  to: number,
  scales?: number[],
): Branch {
  const highest = new Float64Array(columns.length);
  const spreads = columns.map((column, at) => {
    let [low, high] = [Infinity, -Infinity];
    for (let row = from; row < to; row++) {
      const value = column[order[row] ?? 0] ?? 0;
      if (value < low) low = value;
      if (value > high) high = value;
    }
    highest[at] = high;
    return high - low;
  });
  const shares = spreads.slice(0, -1).map((spread, at) => spread / ((scales ?? spreads)[at] || 1));
  const widest = shares.indexOf(Math.max(...shares));
  const column = columns[widest];
  if (!column || !spreads[widest] || to - from <= LEAF_SIZE)
    return { from, to, highest, halves: null };

  const middle = (highest[widest] ?? 0) - spreads[widest] / 2;
  let split = from;
  for (let row = from; row < to; row++) {
    const point = order[row] ?? 0;
    if ((column[point] ?? 0) <= middle) continue;
    order[row] = order[split] ?? 0;
    order[split++] = point;
  }
  const half = (start: number, end: number): Branch =>
    branchOf(columns, order, start, end, scales ?? spreads);
  return { from, to, highest, halves: [half(from, split), half(split, to)] };
}
