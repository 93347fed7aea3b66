import { nanoid } from "nanoid";
import { expect, it, vi } from "vitest";
import { tableScene } from "@/lib/live/table-scene";
import { seatPerson } from "@/lib/sessions/controls";
import { chartNames, recordOf } from "@/lib/tables/records";
import type { StudentCommand } from "@/lib/tables/requests";
import { describeOnEachDatabase } from "../support/database/databases";
import { TestClass } from "./test-class";

const UP = { type: "vote", vote: "up" };
const say = (text: string, to?: number): StudentCommand => ({
  type: "say",
  channel: to ? { type: "private", to } : { type: "table" },
  text,
});

describeOnEachDatabase("talk", (db) => {
  it("shows a private message to its two sides and the instructor, also after a restart", async () => {
    const game = await TestClass.playing(db());
    await game.request(1, say("just us", 2));
    await game.request(3, say("all of us"));
    await game.restart();

    const viewers = [1, 2, 3, "public", "instructor"] as const;
    expect(viewers.filter((viewer) => game.lines(viewer).includes("just us"))).toEqual([
      1,
      2,
      "instructor",
    ]);
    expect(viewers.filter((viewer) => game.lines(viewer).includes("all of us"))).toEqual(viewers);
  });

  it("keeps each viewer's history in the same order across a restart, so that cursors hold", async () => {
    const game = await TestClass.playing(db());
    await game.request(1, say("before"));
    await game.expire();
    await game.request(2, say("after", 1));
    const before = [...game.table.journal.of(1)];
    await game.restart();

    expect(game.table.journal.of(1).slice(0, before.length)).toEqual(before);
  });

  it("counts a retried message once", async () => {
    const game = await TestClass.playing(db());
    await Promise.all([
      game.request(1, say("once"), "same-id-1"),
      game.request(1, say("once"), "same-id-1"),
    ]);

    expect(game.lines(2).filter((text) => text === "once")).toHaveLength(1);
  });

  it("refuses a private message in a game that has none", async () => {
    const game = await TestClass.playing(db(), { game: "cook-the-books" });

    expect(await game.request(1, say("psst", 2))).toEqual({
      ok: false,
      reason: "This game has no private messages.",
    });
  });

  it("is closed to a muted seat until it is unmuted", async () => {
    const game = await TestClass.playing(db());
    await game.control({ type: "mute", seat: 1, muted: true });
    expect(await game.request(1, say("hello"))).toEqual({
      ok: false,
      reason: "The instructor has muted you.",
    });

    await game.control({ type: "mute", seat: 1, muted: false });
    expect(await game.request(1, say("hello"))).toMatchObject({ ok: true });
  });

  it("takes back other typed text in the same way", async () => {
    const game = await TestClass.playing(db());
    await game.control({ type: "announce", text: "a slip" });
    const labels = () => Object.values(tableScene(game.session, game.table, 1).userTexts);
    expect(labels()).toEqual(["a slip"]);

    await game.control({ type: "remove-message", message: game.table.controls.announcement! });
    await game.restart();
    expect(labels()).toEqual([]);
  });

  it("never sends a removed message again", async () => {
    const game = await TestClass.playing(db());
    await game.request(1, say("rude"), "rude-message");
    await game.control({ type: "remove-message", message: "1-rude-message" });
    expect(game.lines(2)).not.toContain("rude");

    await game.restart();
    expect(game.lines(2)).not.toContain("rude");
  });
});

describeOnEachDatabase("the instructor's controls", (db) => {
  async function voteWithOneToGo() {
    const game = await TestClass.playing(db());
    await game.reachVote();
    const [last, ...others] = game.awaited() as [number, ...number[]];
    for (const seat of others) await game.request(seat, game.answer(seat, UP));
    const isCounted = () =>
      game.table.log.gameEvents.find(({ event }) => event.type === "ballots-shown");
    return { game, last, isCounted };
  }

  it("complete a vote by handing the only seat yet to vote to a bot", async () => {
    const { game, last, isCounted } = await voteWithOneToGo();
    await game.control({ type: "seat-bot", seat: last });
    vi.setSystemTime(Date.now() + 9000);

    await expect
      .poll(isCounted, { timeout: 30_000 })
      .toMatchObject({ by: "bot", event: { ballots: { length: 4 } } });
  });

  it("answer for a stuck seat, and the log says who did", async () => {
    const { game, last, isCounted } = await voteWithOneToGo();
    await game.control({ type: "answer-for", seat: last });

    expect(isCounted()).toMatchObject({ by: "instructor", event: { ballots: { length: 4 } } });
    expect(game.lines("public")).toContain(`The instructor had a bot answer for {${last}}.`);
  });

  it("take a leaver's say away with their seat, and give the same seat back", async () => {
    const game = await TestClass.playing(db());
    const leaver = game.personAt(4);
    await game.control({ type: "seat-bot", seat: 2 });
    await game.control({ type: "seat-bot", seat: 4 });
    expect(await game.running.request(leaver, nanoid(), say("hello"))).toMatchObject({ ok: false });

    await seatPerson(game.session, leaver, null, nanoid());
    expect(game.table.seatOf(leaver)).toBe(4);
  });

  it("keep a leaver's name on their seat in the record", async () => {
    const game = await TestClass.playing(db());
    const { nameOf } = game.session;
    const leaver = nameOf(game.personAt(1));
    await game.control({ type: "seat-bot", seat: 1 });
    expect(chartNames(game.table, nameOf)[0]).toBe(leaver);
    expect(recordOf(game.table, nameOf).participants[0]).toBe(leaver);

    await seatPerson(game.session, (await game.join("Latecomer")).id, null, nanoid());
    expect(recordOf(game.table, nameOf).participants[0]).toBe(`${leaver}, then Latecomer`);
  });

  it("say so when no bot's seat is free for a latecomer", async () => {
    const game = await TestClass.playing(db());
    const late = await game.join("Latecomer");

    expect(await seatPerson(game.session, late.id, null, nanoid())).toEqual({
      ok: false,
      reason: "No bot has a seat that they could take.",
    });
  });

  it("end a game at the bell once the last round is played", async () => {
    const game = await TestClass.playing(db());
    await game.control({ type: "last-round" });
    expect(tableScene(game.session, game.table, 1).stage).toBe("Turn 1, 4 left");
    for (let turn = 1; turn <= 5; turn++) await game.expire();

    expect(game.lines("public").filter((line) => line.includes("ran out of time"))).toHaveLength(5);
    expect(game.table.game.outcome(game.table.match.state)).toMatchObject({ ending: "bell" });
  });

  it("stop a game for good", async () => {
    const game = await TestClass.playing(db());
    await game.control({ type: "stop" });
    await game.restart();

    expect(game.awaited()).toEqual([]);
    expect(await game.control({ type: "resume" })).toEqual({
      ok: false,
      reason: "This game is over.",
    });
  });

  it("refuse a seat that the table does not have", async () => {
    const game = await TestClass.playing(db());

    expect(await game.control({ type: "seat-bot", seat: 9 })).toEqual({
      ok: false,
      reason: "This table has no such seat.",
    });
  });
});
