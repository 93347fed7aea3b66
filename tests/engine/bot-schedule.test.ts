import { expect, it } from "vitest";
import { BotSchedule } from "@/lib/engine/bots/schedule";
import { decide, type Input } from "@/lib/engine/decide";
import { Match } from "@/lib/engine/match";
import { seededRandom } from "@/lib/engine/random";
import { promotion } from "../games/promotion/standard";

it("does not let a player put off a bot's move by making news", () => {
  const random = seededRandom(1);
  const match = new Match(promotion, 4, promotion.options.parse({}));
  function run(input: Input) {
    const decided = decide(promotion, match.state, input, random);
    if (!decided.ok) throw new Error(decided.reason);
    for (const event of decided.value) match.apply(event);
  }
  run({ type: "begin" });
  const person = (match.state.active % 4) + 1;
  const styles = [1, 2, 3, 4].map((seat) => (seat === person ? null : "cooperative"));
  const schedule = new BotSchedule(promotion, match, random);
  const dueAt = (now: number) =>
    schedule.turns(styles, now).find(({ body: body }) => body.type === "move")!.at;
  const first = dueAt(0);

  run({ type: "move", seat: person, move: { type: "act", act: { type: "hide", hidden: true } } });

  expect(dueAt(first - 1)).toBe(first);
});
