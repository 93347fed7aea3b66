import { nanoid } from "nanoid";
import { expect, it, onTestFinished, vi } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { consoleSource } from "@/lib/live/console/console-source";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import { TableClock } from "@/lib/tables/time/clock";
import { MOST_IN_WINDOW } from "@/lib/tables/rate-limit";
import {
  describeOnEachDatabase,
  describeOnServer,
  openNewDatabase,
} from "../support/database/databases";
import { startPeers } from "../support/database/two-apps";
import { jump } from "../support/time";
import { TestClass, valueOf } from "./test-class";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const SAY = { type: "say", channel: { type: "table" }, text: "Hello" } as const;

const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);
const bellIn = ({ table }: Pick<TestClass, "table">) => table.clock.bellAt()! - Date.now();
const timersIn = ({ table }: Pick<TestClass, "table">) =>
  table.clock.expiries().map(({ at }) => at - Date.now());

async function givenBack({ db, table }: TestClass) {
  const rows = await db.entry.findMany({
    where: { tableId: table.id },
    orderBy: { sequence: "asc" },
  });
  return rows
    .flatMap(({ events }) => events as { type: string; ms: number }[])
    .flatMap((e) => (/recovered/.test(e.type) ? e.ms : []));
}

describeOnEachDatabase("an outage", (db) => {
  it.each([3 * SECOND, 20 * SECOND, 3 * MINUTE, -HOUR])(
    "of %i ms is given back once, before a message that comes first",
    async (ms) => {
      const game = await TestClass.playing(db(), { minutes: 2 });
      wait(10 * SECOND);
      jump(ms);
      valueOf(await game.request(1, SAY));
      await game.restart();

      expect(await givenBack(game)).toEqual([ms]);
      expect(bellIn(game)).toBe(110 * SECOND);
      expect(timersIn(game)).toEqual([ms > 80 * SECOND ? 90 * SECOND : 80 * SECOND]);
    },
  );

  it.each([HOUR, -HOUR])("of %i ms in a pause leaves the clocks as they were", async (ms) => {
    const game = await TestClass.playing(db(), { minutes: 2 });
    await game.control({ type: "pause", text: null });
    jump(ms);
    await game.control({ type: "resume" });

    expect([bellIn(game), ...timersIn(game)]).toEqual([2 * MINUTE, 90 * SECOND]);
  });

  it("or added time is not undone by an app that has yet to hear of it", async () => {
    const game = await TestClass.playing(db(), { minutes: 20 });
    const otherApp = new LiveSessions(db());
    onTestFinished(() => otherApp.close());
    const [behind] = (await otherApp.find(game.session.row.id))!.tables;
    await behind!.recovered();
    const timer = game.table.clock.expiries()[0]!.id;
    await game.control({ type: "add-time", to: "question", minutes: 1 });

    await behind!.submit(nanoid(), "timeout", { type: "expire", timer });
    expect(behind!.table.clock.expiries()).toEqual(game.table.clock.expiries());
  });

  it("lets a bell ring that the first release left overdue", async () => {
    const game = await TestClass.playing(db(), { minutes: 2, pace: "off" });
    wait(3 * MINUTE);
    await db().entry.createMany({
      data: Array.from({ length: 3000 }, (_, index) => ({
        ...{ tableId: game.table.id, sequence: index + 2, commandId: `old-${index}`, format: 1 },
        ...{ by: "timeout", at: new Date(), events: index ? [{ type: "table/recovered" }] : [] },
      })),
    });
    await game.restart();

    await expect.poll(() => game.table.controls.lastRound, { timeout: 30_000 }).toBe(true);
    expect(game.table.log.sequence).toBe(3002);
  });

  it("by a clock set back lengthens no wait", async () => {
    const game = await TestClass.playing(db(), { pace: "off" });
    const [stays, leaves] = [game.personAt(1), game.personAt(2)];
    const secretsFrom = Date.now();
    const secretsUntil = () => consoleSource(game.session, { secretsFrom }).screen().secretsUntil;
    secretsUntil();
    for (let count = 0; count < MOST_IN_WINDOW.messages; count++) await game.request(1, SAY);
    jump(-HOUR);

    expect(await game.request(1, SAY)).toMatchObject({ reason: expect.stringContaining(" 30 s") });
    expect(game.table.attention.attendedAt).toBe(Date.now());
    expect(secretsUntil()).toBe(Date.now() + 30 * SECOND);
    wait(30 * SECOND);
    expect(secretsUntil()).toBeNull();
    wait(6 * SECOND);
    expect(game.session.presence.isHere(leaves)).toBe(false);
    await signOfLife(game.session, stays, false);
    jump(-HOUR);
    wait(40 * SECOND);
    await signOfLife(game.session, stays, false);
    expect(game.table.seatOf(leaves)).toBeNull();
  });
});

it("reads an outage with no length as lasting since the entry before", () => {
  const clock = new TableClock(0, 2);
  clock.follow([{ id: "turn", ms: MINUTE }], 10 * SECOND);
  clock.apply({ type: "table/recovered" }, 30 * SECOND);

  expect([clock.bellAt(), clock.expiries()[0]?.at]).toEqual([140 * SECOND, 70 * SECOND]);
});

describeOnServer("two apps", () => {
  it("give an outage back once between them", async () => {
    const [first, second] = await startPeers();
    const game = await TestClass.open(first.db, { people: 5, sessions: first.sessions });
    valueOf(await game.launch({ minutes: 2 }));
    wait(10 * SECOND);
    const [mirror] = (await second.sessions.find(game.session.row.id))!.tables;

    for (const ms of [3 * MINUTE, -HOUR, 20 * SECOND]) {
      jump(ms);
      await Promise.all([game.request(1, SAY), mirror!.request(game.personAt(2), nanoid(), SAY)]);
      await Promise.all([game.running.catchUp(), mirror!.catchUp()]);
    }
    expect(await givenBack(game)).toEqual([3 * MINUTE, -HOUR, 20 * SECOND]);
    expect([bellIn(game), bellIn(mirror!)]).toEqual([110 * SECOND, 110 * SECOND]);
  });
});

it("ends its game on time through jumps, stalls, restarts and commands in any order", async () => {
  const { db, close } = await openNewDatabase("embedded");
  onTestFinished(close);
  const game = await TestClass.open(db, { people: 4 });
  // The app's own heartbeat runs here, on timers that the test drives.
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout", "setInterval"] });
  let monotonic = 0;
  const reading = vi.spyOn(performance, "now").mockImplementation(() => monotonic);
  vi.stubGlobal("cornerOfficeUptime", undefined);
  onTestFinished(() => void (reading.mockRestore(), vi.unstubAllGlobals()));

  for (const seed of [1, 2, 3]) {
    const random = seededRandom(seed);
    const jumps = [2 * SECOND, 20 * SECOND, 3 * MINUTE, 9 * HOUR];
    valueOf(await game.launch({ minutes: 2, pace: "brisk" }));
    let [playedMs, outages] = [0, 0];
    const run = async () => {
      monotonic += 500;
      playedMs += 500;
      vi.advanceTimersByTime(500);
      await game.running.recovered();
    };
    const upsets = [
      () => vi.setSystemTime(Date.now() + random.pick(jumps)),
      () => vi.setSystemTime(Date.now() - random.pick(jumps)),
      () => void ((monotonic += 30 * SECOND), wait(30 * SECOND)),
      async () => {
        await game.control({ type: "announce", text: "A restart counts from the last entry." });
        await game.sessions.close();
        wait(random.pick([...jumps, -HOUR]));
        await game.restart();
      },
    ];

    while (!game.table.isOver && playedMs < HOUR) {
      for (const upset of random.shuffle(upsets).slice(0, random.pick([0, 0, 1, 2]))) {
        outages++;
        await upset();
      }
      if (random.pick([true, false])) await game.request(1, SAY);
      for (let beats = 0; beats < 20; beats++) await run();
      if (playedMs < 2 * MINUTE) expect(bellIn(game)).toBe(2 * MINUTE - playedMs);
      else expect(game.table.controls.lastRound).toBe(true);
    }
    expect(game.table.status).toBe("finished");
    const times = game.table.journal.of("public").flatMap((item) => ("at" in item ? item.at : []));
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect((await givenBack(game)).length).toBeLessThanOrEqual(outages);
  }
});
