// How many tables a class needs, and of what sizes. `arrange.ts` decides who sits at them.

import type { About } from "@/lib/engine/game";

export type Seats = About["seats"];

/** A game's sizes, narrowed to the one that the instructor set. A sample class gets the best size. */
export function allowedSeats(seats: Seats, size: number | null, simulated: boolean): Seats {
  const only = size ?? (simulated ? seats.preferred[0] : undefined);
  return only === undefined ? seats : { min: only, max: only, preferred: [only] };
}

/** The bots that a table of so many people needs. */
export function botsBeside(people: number, { min }: Seats): number {
  return Math.max(0, min - people);
}

/** The bots that a class needs however it is seated. */
export function fewestBots(people: number, { min, max }: Seats): number {
  return Math.max(0, Math.ceil(people / max) * min - people);
}

/** 0 for the game's best size, and more the worse a size is. */
export function awkwardness(size: number, { preferred }: Seats): number {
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

/** The people at each of those tables. Bots are spread evenly. */
export function headcounts(people: number, seats: Seats): number[] {
  const sizes = tableSizes(people, seats);
  const bots = fewestBots(people, seats);
  return sizes.map((size, index) => size - Math.floor((bots + index) / sizes.length));
}
