import { expect, it, onTestFinished, vi } from "vitest";
import { consoleSource } from "@/lib/live/console/console-source";
import { studentSource } from "@/lib/live/student-source";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "./test-class";

const PASS = { type: "pass" };

describeOnDatabase("a table that throws", (db) => {
  async function twoTables() {
    const game = await TestClass.open(db(), { people: 8 });
    const people = [...game.session.participants.keys()];
    valueOf(await game.launch({ seating: [people.slice(0, 4), people.slice(4)] }));
    return game;
  }
  const needs = (game: TestClass) => consoleSource(game.session).screen().activity!.needs;
  const pauses = (game: TestClass) =>
    game.session.tables.map(({ table }) => table.clock.pause?.why);

  it("in its rules is paused and reported, and can be tried again", async () => {
    const game = await twoTables();
    const [seat] = game.awaited() as [number];
    const bug = vi.spyOn(game.table.game, "answer").mockImplementation(() => {
      throw new Error("A bug");
    });
    onTestFinished(() => bug.mockRestore());

    expect(await game.request(seat, game.answer(seat, PASS))).toMatchObject({ ok: false });
    await expect.poll(() => pauses(game)).toEqual(["fault", undefined]);
    expect(needs(game)).toEqual([{ kind: "fault", table: 1, damaged: false }]);
    expect(await game.request(seat, { type: "wake" })).toMatchObject({ ok: false });

    bug.mockRestore();
    valueOf(await game.control({ type: "resume" }));
    valueOf(await game.request(seat, game.answer(seat, PASS)));
  });

  it("in its view leaves the console showing the others", async () => {
    const game = await twoTables();
    game.table.match.state = { ...(game.table.match.state as object), seats: null, deck: null };

    expect(consoleSource(game.session).screen().activity!.tables).toMatchObject([{ number: 2 }]);
    await expect.poll(() => pauses(game)).toEqual(["fault", undefined]);
  });

  it("on its stored log opens paused, and can only be stopped", async () => {
    const game = await twoTables();
    const last = { tableId: game.table.id, sequence: game.table.log.sequence + 1, at: new Date() };
    await db().entry.create({
      data: { ...last, commandId: "damaged", by: "bot", format: 1, events: [null] },
    });
    await game.restart();

    expect(pauses(game)).toEqual(["fault", undefined]);
    expect(needs(game)).toContainEqual({ kind: "fault", table: 1, damaged: true });
    expect(studentSource(game.session, game.personAt(1)).screen().table?.pause?.why).toBe("fault");
    expect(await game.running.submit("resume", "instructor", { type: "resume" })).toMatchObject({
      reason: expect.stringContaining("damaged"),
    });
    valueOf(await game.control({ type: "stop" }));
    expect(game.table.isOver).toBe(true);
  });
});

describeOnDatabase("a game that ends just before a crash", (db) => {
  it("is noted as over by the next start, and so not read by the one after", async () => {
    const game = await TestClass.playing(db());
    const where = { id: game.table.id };
    const isNoted = async () => (await db().table.findUniqueOrThrow({ where })).over;
    valueOf(await game.control({ type: "stop" }));
    await expect.poll(isNoted).toBe(true);
    await db().table.update({ where, data: { over: false } });

    await game.restart();
    await expect.poll(isNoted).toBe(true);
  });
});
