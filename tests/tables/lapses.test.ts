import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { studentSource } from "@/lib/live/student-source";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "./test-class";

describeOnDatabase("a student whose time ran out", (db) => {
  test.each(["promotion", "office-gossip", "cook-the-books"])(
    "is told so in %s, through a restart, until their next move",
    async (game) => {
      const testClass = await TestClass.playing(db(), { people: 6, game });
      const seat = testClass.awaited()[0]!;
      const { kind } = testClass.table.prompts(seat)[0]!;
      const missed = () =>
        studentSource(testClass.session, testClass.personAt(seat)).screen().table!.missed;
      expect(missed()).toEqual([]);

      valueOf(await testClass.expire());
      await testClass.restart();
      expect(missed()).toEqual([kind]);

      while (!testClass.awaited().includes(seat)) valueOf(await testClass.expire());
      const [choice] = testClass.table.prompts(seat)[0]!.choices;
      valueOf(await testClass.request(seat, testClass.answer(seat, choice)));
      expect(missed()).toEqual([]);
    },
  );
});

describeOnDatabase("pointing in Office Gossip", (db) => {
  test.each([
    { hands: 3, lapses: 0 },
    { hands: 2, lapses: 1 },
  ])("closed with $hands of 5 hands up gives the others $lapses timeouts", async (each) => {
    const game = await TestClass.playing(db(), { game: "office-gossip" });
    while (game.table.prompts(1)[0]?.kind !== "point") {
      const seat = game.awaited()[0]!;
      valueOf(await game.request(seat, game.answer(seat, game.table.prompts(seat)[0]!.choices[0])));
    }
    for (let seat = 1; seat <= each.hands; seat++)
      valueOf(await game.request(seat, game.answer(seat, { type: "point", at: 1 })));
    const timer = game.table.clock.expiries().at(-1)!.id;
    valueOf(await game.running.submit(nanoid(), "timeout", { type: "expire", timer }));
    await game.restart();

    const { participation, silences } = game.table.attention;
    expect(game.awaited()).toEqual([]);
    expect(participation.of(game.personAt(5)).timedOut).toBe(each.lapses);
    expect(participation.missedBy(game.personAt(5))).toHaveLength(each.lapses);
    expect(silences.rounds(5)).toBe(each.lapses);
  });
});
