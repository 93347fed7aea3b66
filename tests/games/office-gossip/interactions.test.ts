import { expect, test } from "vitest";
import { interactions } from "@/lib/games/office-gossip/report/interactions";
import { GossipTable } from "./table";

const effects = (table: GossipTable) =>
  interactions(table.timeOut().record()).map(({ from, effect }) => `${from} ${effect}`);

test("an accusation stays harm when the accused volunteers afterwards", () => {
  expect(effects(new GossipTable().whisper().point(2, 3, 4, 2, 5))).toEqual([
    "3 harm",
    "4 harm",
    "5 help",
  ]);
});

test("backing stays help when the volunteer withdraws, and a later hand is harm", () => {
  const table = new GossipTable().whisper().point(2, 2, 3).point(null, 2).point(2, 4, 5);
  expect(effects(table)).toEqual(["3 help", "4 harm", "5 harm"]);
});

test("a hand that has moved is judged where it last went up", () => {
  const table = new GossipTable().whisper().point(2, 3, 2).point(4, 3).point(2, 3, 5);
  expect(effects(table)).toEqual(["3 help", "5 help"]);
});

test("volunteering lasts only for its round", () => {
  const table = new GossipTable()
    .whisper()
    .point(3, 3)
    .point(2, 1, 4, 5)
    .timeOut()
    .timeOut()
    .timeOut();
  expect(effects(table.whisper().point(3, 1, 4, 5)).slice(3)).toEqual([
    "1 harm",
    "4 harm",
    "5 harm",
  ]);
});
