/**
 * Moves labels as little as it can from the places that they want, so that they keep their order,
 * stay `gap` apart and lie between `min` and `max`. If there is too little room, `max` gives way.
 */
export function spread(wanted: readonly number[], gap: number, min: number, max: number): number[] {
  const order = wanted.map((at, index) => ({ at, index })).sort((a, b) => a.at - b.at);

  // Labels that would touch form a run, which is centred on what its members want.
  const runs: { count: number; sum: number }[] = [];
  const startOf = ({ count, sum }: (typeof runs)[number]): number => {
    const length = (count - 1) * gap;
    return Math.max(min, Math.min(sum / count - length / 2, max - length));
  };
  for (const { at } of order) {
    let run = { count: 1, sum: at };
    for (let above = runs.at(-1); above; above = runs.at(-1)) {
      if (startOf(above) + above.count * gap <= startOf(run)) break;
      run = { count: above.count + run.count, sum: above.sum + run.sum };
      runs.pop();
    }
    runs.push(run);
  }

  const places = runs.flatMap((run) =>
    Array.from({ length: run.count }, (_, i) => startOf(run) + i * gap),
  );
  const placed = [...wanted];
  order.forEach(({ index }, rank) => (placed[index] = places[rank] ?? 0));
  return placed;
}

/** Spreads dots that lie within `reach` of each other across their bar, at most `pitch` apart. */
export function fanOut(places: number[], reach: number, pitch: number, room: number): Fanned[] {
  const groups: number[][] = [];
  for (const place of places.toSorted((a, b) => a - b)) {
    const last = groups.at(-1);
    if (last && place - (last[0] ?? place) < reach) last.push(place);
    else groups.push([place]);
  }
  return groups.flatMap((group) => {
    const step = Math.min(pitch, room / Math.max(1, group.length - 1));
    return group.map((at, i): Fanned => [at, (i - (group.length - 1) / 2) * step]);
  });
}

type Fanned = [at: number, offset: number];
