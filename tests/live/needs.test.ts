import { expect, it, vi } from "vitest";
import { bookmark } from "@/lib/live/console/bookmarks";
import { consoleSource } from "@/lib/live/console/console-source";
import { needsOf } from "@/lib/live/console/needs";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass } from "../tables/test-class";

describeOnDatabase("the console", (db) => {
  /** Time passes, with every page open but those of `gone`. */
  function wait({ session }: TestClass, seconds: number, gone: string[] = []) {
    vi.setSystemTime(Date.now() + seconds * 1000);
    for (const id of session.participants.keys())
      if (!gone.includes(id)) session.presence.heard(id);
  }

  it("lists a raised hand, a stalled table, someone gone and a latecomer, in that order", async () => {
    const game = await TestClass.playing(db());
    expect(needsOf(game.session)).toEqual([]);

    await game.join("Latecomer");
    wait(game, 60, [game.personAt(2)]);
    await game.request(3, { type: "raise-hand", raised: true });

    expect(needsOf(game.session)).toMatchObject([
      { kind: "hand", table: 1, seat: 3 },
      { kind: "stalled", table: 1, seats: game.awaited() },
      { kind: "gone", table: 1, seat: 2 },
      { kind: "unseated", name: "Latecomer", offer: null },
    ]);
  });

  it("says whether the seat that someone would be given is their own, or another's", async () => {
    const game = await TestClass.playing(db());
    await game.join("Latecomer");
    const leaver = game.personAt(2);
    await game.control({ type: "seat-bot", seat: 2 });
    wait(game, 1);
    expect(needsOf(game.session)).toMatchObject([
      { person: leaver, offer: { vacancy: "own" } },
      { name: "Latecomer", offer: { vacancy: "kept", owner: game.session.nameOf(leaver) } },
    ]);
  });

  it("keeps a stall in view through all that does not answer the question", async () => {
    const game = await TestClass.playing(db(), { pace: "off" });
    const [awaited] = game.awaited() as [number];
    wait(game, 60);
    await game.request(awaited, {
      type: "move",
      move: { type: "act", act: { type: "hide", hidden: true } },
    });
    await game.control({ type: "seat-bot", seat: (awaited % 5) + 1 });
    expect(needsOf(game.session)).toContainEqual(
      expect.objectContaining({ kind: "stalled", seats: [awaited] }),
    );

    await game.request(awaited, game.answer(awaited, { type: "pass" }));
    expect(needsOf(game.session).map(({ kind }) => kind)).not.toContain("stalled");
  });

  it("finds nobody stalled or gone in a pause", async () => {
    const game = await TestClass.playing(db());
    await game.control({ type: "pause", text: null });
    wait(game, 600, [game.personAt(2)]);

    expect(needsOf(game.session)).toEqual([]);
  });

  it("calls a seat silent after two rounds of timeouts, until it says a word", async () => {
    const game = await TestClass.playing(db());
    const [first] = game.awaited() as [number];
    for (let turn = 1; turn <= 5; turn++) await game.expire();
    expect(needsOf(game.session)).toEqual([]);

    await game.expire();
    expect(needsOf(game.session)).toEqual([{ kind: "silent", table: 1, seat: first, rounds: 2 }]);

    await game.request(first, { type: "say", channel: { type: "table" }, text: "I am back" });
    expect(needsOf(game.session)).toEqual([]);
  });

  it("says which tables have finished", async () => {
    const game = await TestClass.playing(db());
    await game.control({ type: "last-round" });
    for (let turn = 1; turn <= 5; turn++) await game.expire();

    expect(needsOf(game.session)).toEqual([{ kind: "finished", tables: [1] }]);
  });

  it("keeps a bookmark across a restart, and shows one of a secret only with the secrets", async () => {
    const game = await TestClass.playing(db());
    const [from] = game.awaited() as [number];
    await game.request(from, {
      type: "move",
      move: {
        type: "act",
        act: { type: "offer", to: (from % 5) + 1, give: ["collaborate"], take: [] },
      },
    });
    const [dealt, offered] = game.table.journal
      .of("instructor")
      .filter((item) => item.kind === "line");
    const mark = (line: { at: number; text: string }, note: string | null) =>
      bookmark(game.session, {
        table: game.table.id,
        line: { at: line.at, text: line.text },
        note,
      });
    const notes = (secretsFrom: number) =>
      consoleSource(game.session, { secretsFrom })
        .screen()
        .activity!.tables[0]!.bookmarks.map(({ note }) => note)
        .sort();
    await mark(dealt!, "open");
    await mark(offered!, "secret");
    expect(await mark({ at: 1, text: "{99} never did this" }, "")).toMatchObject({ ok: false });
    await game.restart();

    expect([notes(0), notes(Date.now())]).toEqual([["open"], ["open", "secret"]]);
    await mark(dealt!, null);
    expect(notes(Date.now())).toEqual(["secret"]);
  });
});
