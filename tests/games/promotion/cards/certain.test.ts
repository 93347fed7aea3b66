import { expect, test } from "vitest";
import { deal } from "../table";

test.each([
  ["assign", 2, "2/2 2/2 2/2 2/2", "2/2 1/2 2/2 2/2"],
  ["assign", 2, "2/2 1/2 2/2 2/2", "2/2 0/2 2/2 2/2"],
  ["assign", 2, "2/2 0/2 2/2 2/2", "2/2 0/2* 2/2 2/2"],
  ["blame", 3, "2/2 2/2 2/2 2/2", "3/2 2/2 1/2 2/2"],
  ["blame", 3, "2/2 2/2 0/2 2/2", "3/2 2/2 0/2* 2/2"],
  ["burden", 4, "2/2 2/2 2/2 2/2", "1/2 2/2 2/2 1/2"],
  ["burden", 4, "0/2 2/2 2/2 2/2", "0/2* 2/2 2/2 1/2"],
  ["burden", 4, "0/2 2/2 2/2 0/2", "0/2* 2/2 2/2 0/2*"],
  ["opportunity", 2, "2/2 2/2 2/2 2/2", "3/2 3/2 2/2 2/2"],
  ["opportunity", 2, "2/2 0/2* 2/2 2/2", "3/2 1/2* 2/2 2/2"],
] as const)("%s on seat %i turns %s into %s", (card, target, before, after) => {
  expect(deal({ 1: [card] }, before).play(card, { target }).board).toBe(after);
});

test.each([
  ["claim", "2/2", "3/2"],
  ["claim", "8/2", "9/2"],
  ["outside-offer", "2/2", "3/1"],
  ["outside-offer", "2/0", "3/0*"],
  ["volunteer", "2/2", "1/3"],
  ["volunteer", "0/2", "0/3*"],
] as const)("%s turns its player's %s into %s", (card, before, after) => {
  expect(deal({ 1: [card] }, `${before} 2/2 2/2 2/2`).play(card).board).toBe(
    `${after} 2/2 2/2 2/2`,
  );
});
