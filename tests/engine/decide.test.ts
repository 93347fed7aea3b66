import { expect, test } from "vitest";
import { decide } from "@/lib/engine/decide";
import { Match } from "@/lib/engine/match";
import { seededRandom } from "@/lib/engine/random";
import { answerInput } from "../games/playthrough";
import { deal } from "../games/promotion/table";
import { promotion } from "../games/promotion/standard";

test("answers sent at the same moment all count, and a repeat does not", () => {
  const table = deal({ 1: ["broker"] }, "2/2 2/2 2/2 2/2 2/2 2/2").play("broker");
  const [first, ...rest] = [6, 2, 5, 3, 4].map((seat) =>
    answerInput(seat, table.prompts(seat)[0]!.id, { type: "vote", vote: "up" }),
  );
  expect(() => table.send(first!).send(first!)).toThrow("That question is closed");
  for (const input of rest) table.send(input);
  expect(table.view(1).play?.tally?.up).toBe(5);
});

test("a choice is known by its content, in any order of keys", () => {
  const table = deal({ 1: ["broker"] })
    .play("broker")
    .answer(2, { vote: "up", type: "vote" });
  expect(table.awaited("vote")).toEqual([3, 4]);
});

test("what an act carries beyond its shape never reaches the log", () => {
  const act = {
    type: "offer" as const,
    to: 2,
    give: ["ask" as const],
    take: [],
    from: 3,
    note: "Hi",
  };
  expect(
    deal({ 1: ["ask"] })
      .act(1, act)
      .events("offer-made")[0]?.offer,
  ).toEqual({
    id: "offer-1-1-2-1",
    from: 1,
    to: 2,
    give: ["ask"],
    take: [],
  });
});

test("a match keeps, for each seat, only what that seat saw", () => {
  const match = new Match(promotion, 4, promotion.options.parse({}));
  const begun = decide(promotion, match.state, { type: "begin" }, seededRandom(1));
  for (const event of begun.ok ? begun.value : []) match.apply(event);
  expect(match.histories.map((history) => history.map(({ type }) => type))).toEqual(
    [1, 2, 3, 4].map((seat) => (seat === match.state.first ? ["started", "drew"] : ["started"])),
  );
});
