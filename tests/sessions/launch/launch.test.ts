import { nanoid } from "nanoid";
import { expect, it } from "vitest";
import { personWith } from "@/lib/sessions/joining/join";
import { takeSampleSeat } from "@/lib/sessions/sample-class";
import { describeOnEachDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";

const BOTS = [null, null, null, null];

describeOnEachDatabase("a launch", (db) => {
  it("happens once for a double click", async () => {
    const testClass = await TestClass.open(db(), { people: 4 });
    const results = await Promise.all([
      testClass.launch({ number: 1 }),
      testClass.launch({ number: 1 }),
    ]);

    expect(results.map(({ ok }) => ok)).toEqual([true, true]);
    expect(await db().activity.count({ where: { sessionId: testClass.session.row.id } })).toBe(1);
    expect(testClass.table.isOver).toBe(false);
  });

  it.each([{ game: "office-gossip" }, { minutes: 20 }])(
    "is refused when another tab has just launched something else than %o",
    async (other) => {
      const testClass = await TestClass.open(db(), { people: 5 });
      const results = await Promise.all([
        testClass.launch({ number: 1 }),
        testClass.launch({ number: 1, ...other }),
      ]);

      expect(results).toMatchObject([
        { ok: true },
        { reason: expect.stringContaining("Another game was launched") },
      ]);
      await testClass.restart();
      expect((await testClass.launch({ number: 1 })).ok).toBe(true);
    },
  );

  it("stops the game before it, keeps that for the debrief, and carries nothing over", async () => {
    const testClass = await TestClass.playing(db());
    await testClass.request(1, {
      type: "say",
      channel: { type: "table" },
      text: "from the first game",
    });
    await testClass.launch({ game: "office-gossip" });

    const first = await testClass.sessions.activity(testClass.session, 1);
    expect(first?.tables.map(({ controls }) => controls.stopped)).toEqual([true]);
    expect(testClass.table.game.about.id).toBe("office-gossip");
    expect(testClass.lines("instructor")).not.toContain("from the first game");
  });

  it.each([
    [{ seating: [[null, null, null]] }, "A table of Promotion has 4 to 6 seats."],
    [
      { seating: [["a stranger", null, null, null]] },
      "Someone in the plan is not in this session.",
    ],
    [{ bots: "psychic" }, "Promotion has no such style of bot."],
    [{ game: "chess" }, "There is no such game."],
    [
      { options: { goal: 4, starts: Array(6).fill({ power: 4, status: 4 }) } },
      "One seat would start with enough",
    ],
  ])("is refused for %j, and the game in play goes on", async (plan, reason) => {
    const testClass = await TestClass.playing(db());

    expect(await testClass.launch(plan)).toEqual({
      ok: false,
      reason: expect.stringContaining(reason),
    });
    expect(testClass.table.isOver).toBe(false);
  });

  it("can start paused, with the first question's time untouched", async () => {
    const testClass = await TestClass.playing(db(), { paused: true });

    expect(Object.values(testClass.table.clock.shownTimers())).toEqual([
      { ms: 90_000, leftMs: 90_000 },
    ]);
  });

  it("gives nobody two seats", async () => {
    const testClass = await TestClass.open(db());
    const { id } = await testClass.join("Sam");

    expect(await testClass.launch({ seating: [[id, id, null, null]] })).toEqual({
      ok: false,
      reason: "Someone in the plan has two seats.",
    });
  });
});

describeOnEachDatabase("the instructor's own seat", (db) => {
  it("moves from table to table in a sample class", async () => {
    const testClass = await TestClass.open(db(), { simulated: true });
    await testClass.launch({ seating: [BOTS, BOTS] });
    let token = "";
    for (const { table } of testClass.session.tables)
      token = valueOf(await takeSampleSeat(testClass.session, "secret", table.id, nanoid()));

    const { id } = personWith(testClass.session, token)!;
    expect(testClass.session.tables.map(({ table }) => table.seatOf(id) !== null)).toEqual([
      false,
      true,
    ]);
    expect(testClass.session.participants.size).toBe(1);
  });

  it("is refused in a real class", async () => {
    const testClass = await TestClass.open(db());
    await testClass.launch({ seating: [BOTS] });

    expect(await takeSampleSeat(testClass.session, "secret", null, nanoid())).toMatchObject({
      ok: false,
    });
  });
});
