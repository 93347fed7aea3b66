// Splits a class into tables. The launch form runs this too, to show the plan before it is used.

import type { About } from "@/lib/engine/game";

type Seats = About["seats"];

/** One list a table, one item a seat: a person, or null for a bot. */
export type Seating<Person> = (Person | null)[][];

/** 0 for the game's best size, and more the worse a size is. */
function awkwardness(size: number, { preferred }: Seats): number {
  const rank = preferred.indexOf(size);
  return rank >= 0
    ? rank
    : preferred.length + Math.min(...preferred.map((best) => Math.abs(best - size)));
}

/** The sizes that need the fewest bots, and among those the ones that suit the game best. */
export function tableSizes(people: number, seats: Seats): number[] {
  const best = new Map([[0, { cost: 0, sizes: [] as number[] }]]);
  for (let total = 0; ; total++) {
    for (let size = seats.min; size <= seats.max; size++) {
      const rest = best.get(total - size);
      const cost = (rest?.cost ?? Infinity) + size * awkwardness(size, seats) ** 2;
      if (rest && cost < (best.get(total)?.cost ?? Infinity))
        best.set(total, { cost, sizes: [...rest.sizes, size] });
    }
    const plan = best.get(total);
    if (plan && total >= people) return plan.sizes.sort((a, b) => b - a);
  }
}

/** People are dealt round the tables like cards, so that bots are spread evenly. */
export function seat<Person>(people: readonly Person[], sizes: readonly number[]): Seating<Person> {
  const tables: Seating<Person> = sizes.map(() => []);
  const waiting = people.values();
  for (let place = 0; place < Math.max(0, ...sizes); place++) {
    tables.forEach((table, index) => {
      if (place < (sizes[index] ?? 0)) table.push(waiting.next().value ?? null);
    });
  }
  return tables;
}
