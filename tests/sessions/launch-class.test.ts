import { parse } from "csv-parse/sync";
import { nanoid } from "nanoid";
import { describe, expect, it, vi } from "vitest";
import { experimentIn } from "@/lib/live/experiment";
import { answerCall, answersIn, callTo, setCall } from "@/lib/sessions/launch/ready-check";
import { seatPerson } from "@/lib/sessions/controls";
import { identify } from "@/lib/sessions/joining/identity";
import { launchClass, type ClassLaunch } from "@/lib/sessions/launch/launch-class";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { tablesShared } from "@/lib/sessions/seating/past-partners";
import { arrange } from "@/lib/sessions/seating/arrange";
import { place } from "@/lib/sessions/seating/plan";
import { storedPlanOf, storePlan } from "@/lib/sessions/seating/stored-plan";
import { importRoster } from "@/lib/sessions/roster/import";
import { zoomRooms } from "@/lib/sessions/seating/zoom";
import { describeOnEachDatabase } from "../support/databases";
import { TestClass, valueOf } from "../tables/school";

const idsOf = ({ room }: TestClass) => [...room.people.keys()];

function launch({ room }: TestClass, plan: Partial<ClassLaunch>) {
  return launchClass(room, {
    number: (room.activity?.number ?? 0) + 1,
    game: "promotion",
    options: {},
    pace: "standard",
    minutes: null,
    bots: "mixed",
    paused: true,
    size: null,
    tables: [{ number: 1, people: [...room.people.keys()] }],
    ...plan,
  });
}

describeOnEachDatabase("launching a plan", (db) => {
  it("leaves out whoever has gone since the preview, and keeps the tables' numbers", async () => {
    const session = await TestClass.open(db(), { people: 10 });
    const ids = idsOf(session);
    vi.setSystemTime(Date.now() + 60_000);
    for (const id of [...ids.slice(0, 4), ...ids.slice(5, 8)]) session.room.presence.heard(id);
    const tables = [
      { number: 12, people: ids.slice(0, 5) },
      { number: 3, people: ids.slice(5, 9) },
      { number: 5, people: ids.slice(9) },
    ];
    valueOf(await launch(session, { tables }));
    await session.restart();

    expect(
      session.room.tables.map(({ table }) => ({
        number: table.number,
        seats: table.seats.length,
        people: ids.filter((id) => table.seatOf(id)),
      })),
    ).toEqual([
      { number: 3, seats: 4, people: ids.slice(5, 8) },
      { number: 12, seats: 4, people: ids.slice(0, 4) },
    ]);
  });

  it("seats nobody who was removed, or is only on the class list", async () => {
    const session = await TestClass.open(db(), { people: 3 });
    const [ana, removed, expected] = idsOf(session) as [string, string, string];
    await session.room.updatePerson(removed, { removed: true });
    await session.room.updatePerson(expected, { tokenHash: null });
    valueOf(await launch(session, {}));

    expect(idsOf(session).filter((id) => session.room.tableOf(id))).toEqual([ana]);
  });

  it("is refused, with the cause, when it cannot be played", async () => {
    const session = await TestClass.open(db(), { people: 2 });
    const tables = idsOf(session).map((id) => ({ number: 1, people: [id] }));
    const reason = async (plan: Partial<ClassLaunch>) =>
      ((await launch(session, plan)) as { reason: string }).reason;

    expect(await reason({ tables })).toContain("one number");
    expect(await reason({ size: 1e9 })).toContain("4 to 6 seats");
    expect(await reason({ otherOptions: { goal: 4 } })).toContain("at least two tables");
    expect(await reason({ otherOptions: { goal: 5 } })).toContain("the same options");
    vi.setSystemTime(Date.now() + 60_000);
    expect(await reason({})).toBe("Everyone in the plan has gone away.");
  });

  it("deals an experiment's options evenly, and anew each time", async () => {
    const session = await TestClass.open(db(), { simulated: true });
    const tables = [1, 2, 3, 4, 5, 6, 7].map((number) => ({ number, people: [] }));
    const draws = new Set<string>();
    for (let count = 0; count < 3; count++) {
      valueOf(await launch(session, { tables, otherOptions: { goal: 4 } }));
      const halves = experimentIn(session.room.activity!);
      const lower = session.room.tables.filter(
        ({ table }) => (table.options as { goal: number }).goal === 4,
      );

      expect(halves.map(({ options }) => options)).toEqual(["Goal: 5", "Goal: 4"]);
      expect(halves.map(({ tables }) => tables.length).toSorted()).toEqual([3, 4]);
      expect(halves[1]?.tables).toEqual(lower.map(({ table }) => table.number));
      draws.add(JSON.stringify(halves));
    }
    expect(draws.size).toBe(3);
  });

  it("remembers who shared a table, a latecomer too", async () => {
    const session = await TestClass.open(db(), { people: 2 });
    valueOf(await launch(session, {}));
    const late = await session.join("Late");
    valueOf(await seatPerson(session.room, late.id, null, nanoid()));

    const shared = await tablesShared(db(), session.room.session.id);
    expect(shared.map((ids) => ids.toSorted())).toEqual([idsOf(session).toSorted()]);
  });

  it("keeps answers through a restart and a repeated request, until the launch", async () => {
    const session = await TestClass.open(db(), { people: 2 });
    const [ana, ben] = idsOf(session) as [string, string];
    await setCall(session.room, { about: "ready", open: true });
    await setCall(session.room, { about: "table", open: true });
    await answerCall(session.room, ana, { about: "ready" });
    for (const id of [ana, ben]) await answerCall(session.room, id, { about: "table", number: 7 });
    await setCall(session.room, { about: "ready", open: true });
    await session.restart();

    const { room } = session;
    expect(answersIn(room)).toEqual({ ready: { [ana]: true }, sitsAt: { [ana]: 7, [ben]: 7 } });
    expect(callTo(room, ben)).toEqual({ ready: true, table: { number: 7, others: 1 } });

    valueOf(await launch(session, { tables: [{ number: 7, people: [ana] }] }));
    expect(callTo(room, ben)).toBeNull();
    expect(await answerCall(room, ben, { about: "ready" })).toMatchObject({ ok: false });
  });

  it("calls a student at a finished table, and not one in mid-game", async () => {
    const session = await TestClass.playing(db());
    const { room } = session;
    await setCall(room, { about: "ready", open: true });

    expect(callTo(room, session.personAt(1))).toBeNull();
    expect(Object.keys(answersIn(room).ready!)).toHaveLength(5);
    await session.control({ type: "stop" });
    expect(callTo(room, session.personAt(1))).toEqual({ ready: true, table: null });
    expect(answersIn(room).ready).toEqual({});
  });

  it("writes Zoom's file with no formula, and names whoever has no address", async () => {
    const session = await TestClass.open(db(), { people: 3 });
    const [ana, ben, cy] = idsOf(session) as [string, string, string];
    await session.room.updatePerson(ana, { email: "ana@example.edu" });
    await session.room.updatePerson(ben, { email: "=1+1,x@example.edu" });
    const { files, noAddress } = zoomRooms(session.room, [
      { number: 2, people: [ana] },
      { number: 9, people: [ben, cy, "a stranger"] },
    ]);

    expect(files).toHaveLength(1);
    expect(parse(files[0]!.csv)).toEqual([
      ["Pre-assign Room Name", "Email Address"],
      ["Table 2", "ana@example.edu"],
    ]);
    expect(noAddress).toEqual([
      { name: "Student 2", table: 9 },
      { name: "Student 3", table: 9 },
    ]);
  });

  it("gives Zoom no more than 100 rooms in a file", async () => {
    const session = await TestClass.open(db());
    const people = Array.from({ length: 101 }, (_, n) => ({
      name: `P${n}`,
      email: `p${n}@x.org`,
      group: null,
    }));
    valueOf(await importRoster(session.room, { people, replace: true }));
    const tables = idsOf(session).map((id, index) => ({ number: index + 1, people: [id] }));
    const roomsIn = (count: number) =>
      zoomRooms(session.room, tables.slice(0, count)).files.map(({ csv }) => parse(csv).length - 1);

    expect([roomsIn(100), roomsIn(101)]).toEqual([[100], [51, 50]]);
  });

  it("gives someone who is matched to a name the table that was kept for it", async () => {
    const session = await TestClass.open(db(), { people: 1 });
    const { room } = session;
    const people = [{ name: "Ana", email: "ana@x.org", group: null }];
    valueOf(await importRoster(room, { people, replace: true }));
    const [typed, ana] = idsOf(session) as [string, string];
    const plan = { at: { [typed]: 1 }, left: { [ana]: 4 }, placed: [], held: true };
    await storePlan(room, { ...storedPlanOf(room), plan });
    valueOf(await identify(room, typed, "Ana"));

    const seats = { min: 4, max: 6, preferred: [5] };
    const wishes = { method: "random" as const, seats, apart: [], met: [], seed: 1 };
    const guests = [{ id: typed, group: null, sitsAt: null }];
    expect(arrange(guests, wishes, storedPlanOf(room).plan).at).toEqual({ [typed]: 4 });
  });

  it("keeps the plan over a restart, whatever a page that missed a change sends", async () => {
    const session = await TestClass.open(db(), { people: 1 });
    const first = storedPlanOf(session.room);
    const plan = place(first.plan, { [idsOf(session)[0]!]: 4 });
    await storePlan(session.room, { ...first, revision: 1, plan });
    await storePlan(session.room, first);
    await session.restart();

    expect(storedPlanOf(session.room).plan).toEqual(plan);
  });
});

describe("stored launch settings", () => {
  it("keep what still fits their game, and take the default for the rest", () => {
    const defaults = readLaunchSettings(null);
    const promotion = { ...defaults.byGame.promotion!, minutes: "", contrast: { goal: 4 } };
    const outdated = { ...promotion, options: { goal: 99 }, bots: "psychic", size: 40 };

    expect(readLaunchSettings({ game: "office-gossip", byGame: { promotion: outdated } })).toEqual({
      game: "office-gossip",
      byGame: { ...defaults.byGame, promotion },
      seating: { method: "random", apart: [] },
    });
  });
});
