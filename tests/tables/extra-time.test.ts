import { nanoid } from "nanoid";
import { expect, it, vi } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { needsOf } from "@/lib/live/console/needs";
import { seatPerson } from "@/lib/sessions/controls";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { importRoster } from "@/lib/sessions/roster/import";
import { Scheduler } from "@/lib/tables/time/scheduler";
import { TableStore } from "@/lib/tables/log/store";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "./test-class";

const SECOND = 1000;
const TURN = 90 * SECOND;

const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);
const lengths = ({ session }: TestClass) =>
  session.tables.map(({ table }) => Object.values(table.clock.shownTimers())[0]?.ms);
const setExtraTime = (game: TestClass, person: string, extraTime: boolean) =>
  changePerson(game.session, person, { type: "extra-time", on: extraTime });

function nextUp({ table }: TestClass) {
  const next = new Scheduler(table, seededRandom(1)).next(Date.now());
  return next && { type: next.body.type, inMs: next.at - Date.now() };
}

describeOnDatabase("extra time", (db) => {
  it("doubles the timers of that person's table from the launch, and of no other", async () => {
    const game = await TestClass.open(db(), { people: 8 });
    const people = [...game.session.participants.keys()];
    await setExtraTime(game, people[0]!, true);
    valueOf(await game.launch({ seating: [people.slice(0, 4), people.slice(4)], minutes: 40 }));

    expect(lengths(game)).toEqual([2 * TURN, TURN]);
    expect(game.table.clock.bellAt()! - Date.now()).toBe(40 * 60 * SECOND);
  });

  it("lengthens the open question, tells nobody whose it is, and replays from the log", async () => {
    const game = await TestClass.playing(db());
    const told = () => [game.lines("public"), game.lines("instructor"), game.lines(1)];
    const before = told();
    wait(80 * SECOND);
    await setExtraTime(game, game.personAt(2), true);
    expect(told()).toEqual(before);
    expect(
      await db().entry.findMany({ where: { tableId: game.table.id, sequence: { gt: 1 } } }),
    ).toMatchObject([{ seat: null, events: [{ type: "table/timers-stretched", stretch: 2 }] }]);

    const { id, game: rules } = game.session.activity!;
    const [replayed] = await new TableStore(db()).load(id, rules);
    for (const table of [game.table, replayed!])
      expect(table.clock.expiries()[0]!.at - Date.now()).toBe(100 * SECOND);
  });

  it("ends with the next question when it is switched off", async () => {
    const game = await TestClass.playing(db());
    await setExtraTime(game, game.personAt(2), true);
    wait(120 * SECOND);
    await setExtraTime(game, game.personAt(2), false);
    expect(nextUp(game)).toEqual({ type: "expire", inMs: 60 * SECOND });

    await game.expire();
    expect(lengths(game)).toEqual([TURN]);
  });

  it("comes with a latecomer, and stays when they leave", async () => {
    const game = await TestClass.open(db(), { people: 3 });
    valueOf(
      await game.launch({ seating: [[...game.session.participants.keys(), null]], paused: true }),
    );
    const { id } = await game.join("Late");
    await setExtraTime(game, id, true);
    expect(lengths(game)).toEqual([TURN]);

    valueOf(await seatPerson(game.session, id, null, nanoid()));
    expect(lengths(game)).toEqual([2 * TURN]);

    await game.control({ type: "seat-bot", seat: game.table.seatOf(id)! });
    await game.restart();
    expect(game.table.clock.stretch).toBe(2);
  });

  it("comes at once to someone who turns out to be a person on the list who has it", async () => {
    const game = await TestClass.playing(db());
    const name = "Ada Listed";
    await importRoster(game.session, {
      people: [{ name, email: null, group: null }],
      replace: false,
    });
    const listed = [...game.session.participants.values()].find((person) => person.name === name)!;
    await setExtraTime(game, listed.id, true);
    expect(lengths(game)).toEqual([TURN]);

    valueOf(await changePerson(game.session, game.personAt(1), { type: "identify", as: name }));
    expect(lengths(game)).toEqual([2 * TURN]);
  });

  it("waits twice as long before calling the table stalled, or pausing it", async () => {
    const game = await TestClass.playing(db(), { pace: "off" });
    const stalled = () => needsOf(game.session).some(({ kind }) => kind === "stalled");
    await setExtraTime(game, game.personAt(2), true);
    expect(nextUp(game)).toEqual({ type: "idle-pause", inMs: 600 * SECOND });

    wait(89 * SECOND);
    expect(stalled()).toBe(false);
    wait(SECOND);
    expect(stalled()).toBe(true);
  });

  it("makes a bot wait twice as long for the table before it points", async () => {
    const game = await TestClass.open(db(), { people: 1 });
    const [person] = game.session.participants.keys();
    const seating = [[person!, null, null, null, null]];
    valueOf(await game.launch({ game: "office-gossip", seating }));
    await game.expire();
    await game.expire();
    const usual = nextUp(game)!;
    await setExtraTime(game, person!, true);

    expect(nextUp(game)).toEqual({ type: "move", inMs: 2 * usual.inMs });
  });
});
