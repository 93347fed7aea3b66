import { expect, test } from "vitest";
import { secureRandom, seededRandom, type Random } from "@/lib/engine/random";

const times = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);
const rolls = (random: Random, count: number) => times(count, () => random.int(1, 6));

test("a seed decides the whole sequence", () => {
  expect(rolls(seededRandom(7), 40)).toEqual(rolls(seededRandom(7), 40));
  expect(rolls(seededRandom(7), 40)).not.toEqual(rolls(seededRandom(8), 40));
});

test("a die shows every face and no other, from either source", () => {
  for (const random of [seededRandom(1), secureRandom]) {
    expect(new Set(rolls(random, 1000))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  }
});

test("a shuffle gives every order equally often, and leaves its input alone", () => {
  const random = seededRandom(1);
  const items = Object.freeze(["a", "b", "c"]);
  const orders = times(12_000, () => random.shuffle(items).join(""));
  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    expect(Math.abs(orders.filter((each) => each === order).length - 2000)).toBeLessThan(150);
  }
});

test.each([0, 0.25, 1])("a chance of %d comes up that often", (probability) => {
  const random = seededRandom(1);
  const hits = times(10_000, () => random.chance(probability)).filter(Boolean).length;
  expect(Math.abs(hits / 10_000 - probability)).toBeLessThanOrEqual(probability % 1 ? 0.02 : 0);
});

test("picking from nothing throws", () => {
  expect(() => seededRandom(1).pick([])).toThrow("There is nothing to pick from.");
});
