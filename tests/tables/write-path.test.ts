import { expect, it, onTestFinished, vi } from "vitest";
import { studentSource } from "@/lib/live/student-source";
import { describeError } from "@/lib/log";
import type { Table } from "@/lib/tables/table";
import { TableStore } from "@/lib/tables/log/store";
import { describeOnEachDatabase } from "../support/database/databases";
import { TestClass } from "./test-class";

const UP = { type: "vote", vote: "up" };
const PASS = { type: "pass" };

describeOnEachDatabase("the write path", (db) => {
  const stored = (tableId: string) => db().entry.count({ where: { tableId } });

  async function refuseWrites() {
    await db().$executeRawUnsafe(
      `ALTER TABLE "Entry" ADD CONSTRAINT full_disk CHECK (false) NOT VALID`,
    );
    const allow = () =>
      db().$executeRawUnsafe(`ALTER TABLE "Entry" DROP CONSTRAINT IF EXISTS full_disk`);
    onTestFinished(async () => void (await allow()));
    return allow;
  }

  it("counts five ballots cast at the same moment", async () => {
    const game = await TestClass.playing(db(), { people: 6 });
    await game.reachVote();
    const voters = game.awaited();
    const results = await Promise.all(
      voters.map((seat) => game.request(seat, game.answer(seat, UP))),
    );

    expect(results.map(({ ok }) => ok)).toEqual([true, true, true, true, true]);
    expect(game.lines("public").join()).toMatch(/5 Up .*; 0 Down/);
  });

  it("counts a retried move once, also after a restart, and still says yes", async () => {
    const game = await TestClass.playing(db());
    const [seat] = game.awaited();
    const pass = game.answer(seat!, PASS);
    const twice = await Promise.all([
      game.request(seat!, pass, "same-id-1"),
      game.request(seat!, pass, "same-id-1"),
    ]);
    await game.restart();
    const entries = await stored(game.table.id);

    expect([...twice, await game.request(seat!, pass, "same-id-1")].map(({ ok }) => ok)).toEqual([
      true,
      true,
      true,
    ]);
    expect(await stored(game.table.id)).toBe(entries);
    expect(game.lines("public").filter((line) => line.includes("passed"))).toHaveLength(1);
  });

  it("refuses a second ballot, a move out of turn and a choice not on offer, and stores nothing", async () => {
    const game = await TestClass.playing(db());
    await game.reachVote();
    const [first, second] = game.awaited() as [number, number];
    const actor = game.table.seats.find((seat) => !game.awaited().includes(seat))!;
    const ballot = game.answer(first, UP);
    await game.request(first, ballot);
    const entries = await stored(game.table.id);

    const closed = { ok: false, reason: expect.stringContaining("closed") };
    expect(await game.request(first, ballot)).toEqual(closed);
    expect(await game.request(actor, ballot)).toEqual(closed);
    expect(await game.request(second, game.answer(second, PASS))).toEqual({
      ok: false,
      reason: "That is not one of your choices now.",
    });
    expect(await stored(game.table.id)).toBe(entries);
  });

  it("loses nothing to a restart in the middle of a vote", async () => {
    const game = await TestClass.playing(db());
    await game.reachVote();
    const [first, ...rest] = game.awaited() as [number, ...number[]];
    await game.request(first, game.answer(first, UP));
    const before = game.table.match.state;

    await game.restart();

    expect(game.table.match.state).toEqual(before);
    expect(game.awaited()).toEqual(rest);
    for (const seat of rest)
      await game.request(seat, game.answer(seat, { type: "vote", vote: "down" }));
    expect(game.lines("public").join()).toContain(`1 Up from {${first}}; 3 Down`);
  });

  it("shows nobody a move that could not be stored, and takes it once it can be", async () => {
    const game = await TestClass.playing(db());
    const [seat] = game.awaited();
    const before = game.table.match.state;
    const screen = () => studentSource(game.session, game.personAt(seat!)).screen();
    const shown = screen();
    const allow = await refuseWrites();

    await expect(game.request(seat!, game.answer(seat!, PASS), "retried-1")).rejects.toThrow();
    expect(game.table.match.state).toBe(before);
    expect(screen()).toEqual({ ...shown, unsaved: true });

    await allow();
    expect(await game.request(seat!, game.answer(seat!, PASS), "retried-1")).toMatchObject({
      ok: true,
    });
    expect(screen().table).not.toEqual(shown.table);
    await expect.poll(() => screen().unsaved, { timeout: 30_000 }).toBe(false);
  });

  it("reads what it missed and decides again when another writer got there first", async () => {
    const game = await TestClass.playing(db());
    await game.reachVote();
    const [first, second] = game.awaited() as [number, number];
    const behind = game.running;
    await game.restart();
    await game.request(first, game.answer(first, UP));

    expect(
      await behind.request(game.personAt(second), "from-behind", game.answer(second, UP)),
    ).toMatchObject({ ok: true });
    await game.restart();
    expect(game.awaited()).not.toContain(first);
    expect(game.awaited()).not.toContain(second);
  });

  it("stores the moves of many tables that arrive together", async () => {
    const game = await TestClass.open(db());
    await game.launch({ seating: Array(20).fill([null, null, null, null]) });
    await game.control({ type: "pause", text: null });
    await game.restart();

    expect(game.session.tables.filter(({ table }) => table.clock.pause)).toHaveLength(20);
  });

  it("stores the others in a statement of which one entry has lost its place", async () => {
    const game = await TestClass.open(db());
    await game.launch({ seating: Array(4).fill([null, null, null, null]), paused: true });
    const store = new TableStore(db());
    const taken = [false, false, true, false];
    const writes = game.session.tables.map(({ table }, index) => {
      const sequence = taken[index] ? table.log.sequence : table.log.sequence + 1;
      const entry = { sequence, commandId: "at-once", seat: null, at: Date.now(), events: [] };
      return store.append(table, { ...entry, by: "instructor" });
    });

    expect(await Promise.all(writes)).toEqual([true, true, false, true]);
    expect(await db().entry.count({ where: { commandId: "at-once" } })).toBe(3);
  });

  it("fails alone an entry that cannot be stored, or whose session has just been deleted", async () => {
    const [kept, deleted] = [await TestClass.open(db()), await TestClass.open(db())];
    for (const game of [kept, deleted])
      await game.launch({ seating: Array(3).fill([null, null, null, null]), paused: true });
    await db().session.delete({ where: { id: deleted.session.row.id } });
    const store = new TableStore(db());
    const [first, second, third] = kept.session.tables.map(({ table }) => table);
    const write = (table: Table | undefined, commandId: string) =>
      store
        .append(table!, { sequence: 2, commandId, by: "bot", seat: null, at: 0, events: [] })
        .catch(() => "failed");

    expect(
      await Promise.all([
        write(first, "goes-ahead"),
        write(deleted.table, "orphan"),
        write(second, "null\u0000byte"),
        write(third, "sound"),
      ]),
    ).toEqual([true, false, "failed", true]);
  });

  it("lets bots move with no page open", async () => {
    const game = await TestClass.open(db());
    await game.launch({ seating: [[null, null, null, null]], bots: "random" });
    vi.setSystemTime(Date.now() + 9000);

    await expect
      .poll(() => game.table.log.gameEvents.some(({ by }) => by === "bot"), { timeout: 30_000 })
      .toBe(true);
  });

  it("keeps names and typed text out of the log", async () => {
    const game = await TestClass.playing(db());
    await game.request(1, { type: "say", channel: { type: "table" }, text: "hello there" });
    await game.control({ type: "announce", text: "ten minutes left" });
    await game.control({ type: "pause", text: "eyes front" });

    const log = JSON.stringify(await db().entry.findMany({ where: { tableId: game.table.id } }));
    expect(log).toContain("table/announced");
    expect(log).not.toMatch(/Student|hello there|ten minutes|eyes front/);
  });

  it("describes a failed query for the app's log without its values", async () => {
    const errors = await Promise.all([
      db().$queryRaw`SELECT ${"Canary Student"}::int`.catch((error) => error),
      db()
        .userText.create({ data: { text: "Canary Student" } as never })
        .catch((error) => error),
    ]);

    for (const error of errors) {
      expect(error.message).toContain("Canary");
      expect(JSON.stringify(describeError(error))).not.toContain("Canary");
    }
    expect(describeError(errors[0]).code).toBe("22P02");
  });

  it("refuses a log from a newer release", async () => {
    const game = await TestClass.playing(db());
    await db().entry.updateMany({ where: { tableId: game.table.id }, data: { format: 99 } });

    await expect(game.restart()).rejects.toThrow("newer Corner Office");
  });
});
