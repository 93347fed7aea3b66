import { expect, it, vi } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { studentSource } from "@/lib/live/student-source";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import { Scheduler } from "@/lib/tables/time/scheduler";
import { describeOnDatabase } from "../support/database/databases";
import { jump } from "../support/time";
import { TestClass } from "./test-class";

const SECOND = 1000;
const MINUTE = 60 * SECOND;

const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);

function nextUp({ table }: TestClass) {
  const next = new Scheduler(table, seededRandom(1)).next(Date.now());
  return next && { type: next.body.type, inMs: next.at - Date.now() };
}

describeOnDatabase("a table's time", (db) => {
  it("has 5 s left after a pause of 10 minutes that began with 5 s left", async () => {
    const game = await TestClass.playing(db(), { minutes: 40 });
    wait(85 * SECOND);
    await game.control({ type: "pause", text: null });
    wait(10 * MINUTE);
    await game.restart();

    expect(nextUp(game)).toBeNull();
    expect(Object.values(game.table.clock.shownTimers())).toEqual([
      { ms: 90 * SECOND, leftMs: 5 * SECOND },
    ]);

    await game.control({ type: "resume" });
    expect(nextUp(game)).toEqual({ type: "expire", inMs: 5 * SECOND });
    expect(game.table.clock.bellAt()! - Date.now()).toBe(40 * MINUTE - 85 * SECOND);
  });

  it("shows everyone the same moment after a lecture of 90 minutes with their laptops asleep", async () => {
    const game = await TestClass.playing(db(), { minutes: 40 });
    await game.reachVote();
    const people = [...game.session.participants.keys()];
    const screens = () => people.map((id) => studentSource(game.session, id).screen().table);
    await game.control({ type: "pause", text: "Lecture" });
    const before = structuredClone(screens());

    wait(90 * MINUTE);
    for (const id of people) {
      await signOfLife(game.session, id, false);
      wait(2 * MINUTE);
    }
    for (const id of people) await signOfLife(game.session, id, false);
    expect(screens()).toEqual(before);

    await game.control({ type: "resume" });
    await signOfLife(game.session, people[0]!, false);
    expect(screens().map((table) => table?.prompts)).toEqual(before.map((table) => table?.prompts));
    expect(game.table.clock.bellAt()! - Date.now()).toBe(40 * MINUTE);
  });

  it("takes no move in a pause", async () => {
    const game = await TestClass.playing(db());
    const [seat] = game.awaited();
    await game.control({ type: "pause", text: null });

    expect(await game.request(seat!, game.answer(seat!, { type: "pass" }))).toEqual({
      ok: false,
      reason: "The game is paused.",
    });
    expect(await game.request(seat!, { type: "wake" })).toMatchObject({ ok: false });
  });

  it("starts a timer again in full when an outage used it up, and gives the clock its time back", async () => {
    const game = await TestClass.playing(db(), { minutes: 40 });
    const awaited = game.awaited();
    wait(60 * MINUTE);
    await game.restart();

    expect(game.awaited()).toEqual(awaited);
    expect(nextUp(game)).toEqual({ type: "expire", inMs: 90 * SECOND });
    expect(game.table.clock.bellAt()! - Date.now()).toBe(40 * MINUTE);
  });

  it("does not time anyone out when the computer wakes from sleep", async () => {
    const game = await TestClass.playing(db());
    const awaited = game.awaited();
    jump(30 * MINUTE);

    await expect.poll(() => game.lines("public").at(-1)).toContain("interruption");
    expect(game.awaited()).toEqual(awaited);
  });

  it("leaves a timer where it was through a short restart", async () => {
    const game = await TestClass.playing(db());
    wait(30 * SECOND);
    await game.control({ type: "announce", text: "The last sign of life." });
    wait(20 * SECOND);
    await game.restart();

    expect(nextUp(game)).toEqual({ type: "expire", inMs: 60 * SECOND });
  });

  it("pauses itself after 5 minutes without a person, and any seat can carry on", async () => {
    const game = await TestClass.playing(db(), { pace: "off" });
    wait(2 * MINUTE);
    await game.request(1, { type: "say", channel: { type: "table" }, text: "Talk counts too." });
    expect(nextUp(game)).toEqual({ type: "idle-pause", inMs: 5 * MINUTE });

    wait(5 * MINUTE);
    await game.control({ type: "announce", text: "This sets the table's alarm again." });
    await expect.poll(() => game.table.clock.pause?.why).toBe("idle");
    await game.request(2, { type: "wake" });
    expect(game.table.clock.pause).toBeNull();
  });

  it("calls the last round when its clock runs out, and later if time was added", async () => {
    const game = await TestClass.playing(db(), { pace: "off", minutes: 2 });
    expect(nextUp(game)).toEqual({ type: "last-round", inMs: 2 * MINUTE });

    await game.control({ type: "add-time", to: "clock", minutes: 1 });
    expect(nextUp(game)).toEqual({ type: "last-round", inMs: 3 * MINUTE });
  });

  it("starts the open question afresh at a new pace, and lengthens it on request", async () => {
    const game = await TestClass.playing(db());
    wait(80 * SECOND);
    await game.control({ type: "set-pace", pace: "brisk" });
    expect(nextUp(game)).toEqual({ type: "expire", inMs: 60 * SECOND });

    await game.control({ type: "add-time", to: "question", minutes: 1 });
    expect(nextUp(game)).toEqual({ type: "expire", inMs: 120 * SECOND });
  });
});
