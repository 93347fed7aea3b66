import { randomInt } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

const CHANCE_STEPS = 1_000_000;

function randomFrom(int: Random["int"]): Random {
  return {
    int,
    chance: (probability) => int(0, CHANCE_STEPS - 1) < probability * CHANCE_STEPS,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError("There is nothing to pick from.");
      return items[int(0, items.length - 1)] as Item;
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      const left = [...items];
      return items.flatMap(() => left.splice(int(0, left.length - 1), 1));
    },
  };
}

/** For live tables, which keep no seed: their events hold every outcome. */
export const secureRandom: Random = randomFrom((min, max) => randomInt(min, max + 1));

/** For tests and simulations. The seed is a 32-bit whole number. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return randomFrom((min, max) => uniformInt(generator, min, max));
}
