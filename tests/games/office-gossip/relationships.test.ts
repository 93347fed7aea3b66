import { expect, test } from "vitest";
import { officeGossip } from "@/lib/games/office-gossip/game";
import { GOSSIP, GossipTable } from "./table";

const { report } = officeGossip;
const momentsAt = (table: GossipTable) =>
  report.moments(table.record()).map(({ kind, secret }) => [kind, secret]);

test("a hand counts where it stood at the pick, and helps a volunteer", () => {
  const table = new GossipTable().whisper().point(4, 1).point(3, 3, 1, 2).point(2, 5);
  expect(report.interactions(table.record())).toEqual([]);
  expect(report.polls(table.record(), "public")).toMatchObject([{ cast: 4, result: null }]);
  while (table.state.phase === "point") table.timeOut();
  expect(
    report.interactions(table.record()).map(({ from, effect, to }) => `${from} ${effect} ${to}`),
  ).toEqual(["1 help 3", "2 help 3", "5 harm 2"]);
  expect(report.polls(table.record(), "public")).toMatchObject([{ result: "{3} picked" }]);
});

test("a pile-on is public, and that the gossip led it is secret", () => {
  expect(momentsAt(new GossipTable().round(3, { [GOSSIP]: "slander" }))).toEqual([
    ["pile-on", false],
    ["gossip-led", true],
  ]);
  expect(momentsAt(new GossipTable().round(3))).toEqual([]);
});

test("picking the gossip is a catch or a bluff that paid", () => {
  expect(momentsAt(new GossipTable().round(GOSSIP, { [GOSSIP]: "slander" }))).toEqual([
    ["gossip-caught", false],
  ]);
  expect(momentsAt(new GossipTable().round(GOSSIP))).toEqual([["bluff", false]]);
});
