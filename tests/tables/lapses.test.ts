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
