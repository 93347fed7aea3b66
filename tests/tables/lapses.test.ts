import { expect, test } from "vitest";
import { studentSource } from "@/lib/live/student-source";
import { describeOnEachDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "./test-class";

describeOnEachDatabase("a student whose time ran out", (db) => {
  test.each(["promotion", "office-gossip", "cook-the-books"])(
    "is told so in %s, through a restart, until their next move",
    async (game) => {
      const school = await TestClass.playing(db(), { people: 6, game });
      const seat = school.awaited()[0]!;
      const { kind } = school.table.prompts(seat)[0]!;
      const missed = () =>
        studentSource(school.session, school.personAt(seat)).screen().table!.missed;
      expect(missed()).toEqual([]);

      valueOf(await school.expire());
      await school.restart();
      expect(missed()).toEqual([kind]);

      while (!school.awaited().includes(seat)) valueOf(await school.expire());
      const [choice] = school.table.prompts(seat)[0]!.choices;
      valueOf(await school.request(seat, school.answer(seat, choice)));
      expect(missed()).toEqual([]);
    },
  );
});
