import { expect, test } from "vitest";
import { PACES } from "@/lib/engine/pace";
import { deal, type Table } from "../table";

const TURN = [60, 90, 150, null];
const OTHER = [13, 20, 33, null];

const start = () =>
  deal(
    {
      1: ["claim", "collaborate", "humor", "feedback", "gossip", "escalate", "ask"],
      2: ["collaborate", "blame", "blame", "blame", "burden", "burden", "assign", "assign"],
      3: ["collaborate"],
    },
    undefined,
    { perform: true },
  );

test.each<[string, (number | null)[], (table: Table) => Table]>([
  ["turn", TURN, (table) => table],
  ["trading", TURN, (table) => table.play("claim")],
  ["challenge", [4, 4, 7, 7], (table) => table.announce("claim")],
  ["join", [13, 20, 33, 33], (table) => table.play("collaborate")],
  [
    "pick",
    OTHER,
    (table) =>
      table.play("collaborate").join(2, "collaborate").join(3, "collaborate").closeWindow(),
  ],
  ["perform", OTHER, (table) => table.play("humor")],
  ["vote", OTHER, (table) => table.play("feedback")],
  ["disclose", OTHER, (table) => table.hide(2).play("feedback")],
  ["partner", OTHER, (table) => table.play("gossip", { partner: 2, target: 3 })],
  ["counter", OTHER, (table) => table.play("escalate", { target: 2 })],
  ["give", OTHER, (table) => table.play("ask", { target: 2 })],
  ["discard", OTHER, (table) => table.endTurns()],
])("%s allows %j seconds when brisk, standard, relaxed and off", (kind, seconds, reach) => {
  const table = reach(start());
  expect(table.asking).toBe(kind);
  expect(PACES.map((pace) => table.timer(pace)?.ms ?? null)).toEqual(
    seconds.map((each) => each && each * 1000),
  );
});

test("trading, hiding and showing do not restart the turn's timer", () => {
  const table = start().offer(2, 1, ["blame"]).accept(1).hide(1);
  table.act(1, { type: "show", cards: ["claim"], to: null });
  expect(table.timer()).toEqual(start().timer());
});

test("a turn that times out is passed, and recorded as a timeout", () => {
  expect(start().timeOut().lines("public").slice(1)).toEqual([
    "Time ran out for P1.",
    "P1 ran out of time, and lost the turn.",
  ]);
});

test("a timeout in a window is recorded, though no player is told", () => {
  expect(start().announce("claim").pass(3).timeOut().events("question-timed-out")).toEqual([
    { type: "question-timed-out", seats: [2, 4] },
  ]);
});
