import { expect, test } from "vitest";
import { surveySource } from "@/lib/live/survey-source";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass } from "../tables/test-class";

describeOnDatabase("the list of who has answered the survey", (db) => {
  test("matches no name to a seat", async () => {
    const game = await TestClass.playing(db());
    const { session, table } = game;
    const names = [1, 2, 3, 4, 5].map((number) => `Student ${number}`);
    expect(table.seats.map((seat) => session.nameOf(game.personAt(seat)))).not.toEqual(names);
    expect(
      surveySource(session, { ...session.activity!, tables: [table] }).screen().tables[0]!.players,
    ).toEqual(names.map((name) => ({ id: expect.any(String), name, answered: false })));
  });
});
