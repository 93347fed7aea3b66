import { parse } from "csv-parse/sync";
import { nanoid } from "nanoid";
import { describe, expect, it, vi } from "vitest";
import { experimentIn } from "@/lib/live/console/experiment";
import { answerCheck, answersIn, checkFor, setCheck } from "@/lib/sessions/launch/ready-check";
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
import { describeOnDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";

const idsOf = ({ session }: TestClass) => [...session.participants.keys()];

function launch({ session }: TestClass, plan: Partial<ClassLaunch>) {
  return launchClass(session, {
    number: (session.activity?.number ?? 0) + 1,
    game: "promotion",
    options: {},
    pace: "standard",
    minutes: null,
    bots: "mixed",
    paused: true,
    size: null,
    tables: [{ number: 1, people: [...session.participants.keys()] }],
    ...plan,
  });
}

describeOnDatabase("launching a plan", (db) => {
  it("leaves out whoever has gone since the preview, and keeps the tables' numbers", async () => {
    const testClass = await TestClass.open(db(), { people: 10 });
    const ids = idsOf(testClass);
    vi.setSystemTime(Date.now() + 60_000);
    for (const id of [...ids.slice(0, 4), ...ids.slice(5, 8)]) testClass.session.presence.heard(id);
    const tables = [
      { number: 12, people: ids.slice(0, 5) },
      { number: 3, people: ids.slice(5, 9) },
      { number: 5, people: ids.slice(9) },
    ];
    valueOf(await launch(testClass, { tables }));
    await testClass.restart();

    expect(
      testClass.session.tables.map(({ table }) => ({
        number: table.number,
        seats: table.seats.length,
        people: ids.filter((id) => table.seatOf(id)),
      })),
    ).toEqual([
      { number: 3, seats: 4, people: ids.slice(5, 8) },
      { number: 12, seats: 4, people: ids.slice(0, 4) },
    ]);
  });

  it.each([
    { gone: [5], sizes: [3, 2] },
    { gone: [1, 5], sizes: [2, 2] },
    { gone: [1, 3, 5], sizes: [3] },
  ])("leaves nobody in a case with a bot when $gone have gone", async ({ gone, sizes }) => {
    const testClass = await TestClass.open(db(), { people: 6 });
    const { session } = testClass;
    const ids = idsOf(testClass);
    const here = ids.filter((_, at) => !gone.includes(at));
    vi.setSystemTime(Date.now() + 60_000);
    for (const id of here) session.presence.heard(id);
    const tables = [1, 2, 3].map((number) => ({
      number,
      people: ids.slice(2 * number - 2, 2 * number),
    }));
    const roles = Object.fromEntries(ids.map((id, at) => [id, at % 2]));
    valueOf(await launch(testClass, { game: "job-offer", tables, roles }));

    expect(session.tables.map(({ table }) => table.seats.length)).toEqual(sizes);
    expect(ids.filter((id) => session.tableOf(id))).toEqual(here);
  });

  it("seats nobody who was removed, or is only on the class list", async () => {
    const testClass = await TestClass.open(db(), { people: 3 });
    const [ana, removed, expected] = idsOf(testClass) as [string, string, string];
    await testClass.session.updateParticipant(removed, { removed: true });
    await testClass.session.updateParticipant(expected, { tokenHash: null });
    valueOf(await launch(testClass, {}));

    expect(idsOf(testClass).filter((id) => testClass.session.tableOf(id))).toEqual([ana]);
  });

  it("is refused, with the cause, when it cannot be played", async () => {
    const testClass = await TestClass.open(db(), { people: 2 });
    const tables = idsOf(testClass).map((id) => ({ number: 1, people: [id] }));
    const reason = async (plan: Partial<ClassLaunch>) =>
      ((await launch(testClass, plan)) as { reason: string }).reason;

    expect(await reason({ tables })).toContain("one number");
    expect(await reason({ size: 1e9 })).toContain("4 to 6 seats");
    expect(await reason({ otherOptions: { goal: 4 } })).toContain("at least two tables");
    expect(await reason({ otherOptions: { goal: 5 } })).toContain("the same options");
    vi.setSystemTime(Date.now() + 60_000);
    expect(await reason({})).toBe("Everyone in the plan has gone away.");
  });

  it("deals an experiment's options evenly, and anew each time", async () => {
    const testClass = await TestClass.open(db(), { simulated: true });
    const tables = [1, 2, 3, 4, 5, 6, 7].map((number) => ({ number, people: [] }));
    const draws = new Set<string>();
    for (let count = 0; count < 3; count++) {
      valueOf(await launch(testClass, { tables, otherOptions: { goal: 4 } }));
      const halves = experimentIn(testClass.session.activity!);
      const lower = testClass.session.tables.filter(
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
    const testClass = await TestClass.open(db(), { people: 2 });
    valueOf(await launch(testClass, {}));
    const late = await testClass.join("Late");
    valueOf(await seatPerson(testClass.session, late.id, null, nanoid()));

    const shared = await tablesShared(db(), testClass.session.row.id);
    expect(shared.map((ids) => ids.toSorted())).toEqual([idsOf(testClass).toSorted()]);
  });

  it("keeps answers through a restart and a repeated request, until the launch", async () => {
    const testClass = await TestClass.open(db(), { people: 2 });
    const [ana, ben] = idsOf(testClass) as [string, string];
    await setCheck(testClass.session, { about: "ready", open: true });
    await setCheck(testClass.session, { about: "table", open: true });
    await answerCheck(testClass.session, ana, { about: "ready" });
    for (const id of [ana, ben])
      await answerCheck(testClass.session, id, { about: "table", number: 7 });
    await setCheck(testClass.session, { about: "ready", open: true });
    await testClass.restart();

    const { session } = testClass;
    expect(answersIn(session)).toEqual({ ready: { [ana]: true }, sitsAt: { [ana]: 7, [ben]: 7 } });
    expect(checkFor(session, ben)).toEqual({ ready: true, table: { number: 7, others: 1 } });

    valueOf(await launch(testClass, { tables: [{ number: 7, people: [ana] }] }));
    expect(checkFor(session, ben)).toBeNull();
    expect(await answerCheck(session, ben, { about: "ready" })).toMatchObject({ ok: false });
  });

  it("calls a student at a finished table, and not one in mid-game", async () => {
    const testClass = await TestClass.playing(db());
    const { session } = testClass;
    await setCheck(session, { about: "ready", open: true });

    expect(checkFor(session, testClass.personAt(1))).toBeNull();
    expect(Object.keys(answersIn(session).ready!)).toHaveLength(5);
    await testClass.control({ type: "stop" });
    expect(checkFor(session, testClass.personAt(1))).toEqual({ ready: true, table: null });
    expect(answersIn(session).ready).toEqual({});
  });

  it("writes Zoom's file with no formula, and names whoever has no address", async () => {
    const testClass = await TestClass.open(db(), { people: 3 });
    const [ana, ben, cy] = idsOf(testClass) as [string, string, string];
    await testClass.session.updateParticipant(ana, { email: "ana@example.edu" });
    await testClass.session.updateParticipant(ben, { email: "=1+1,x@example.edu" });
    const { files, noAddress } = zoomRooms(testClass.session, [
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
    const testClass = await TestClass.open(db());
    const people = Array.from({ length: 101 }, (_, n) => ({
      name: `P${n}`,
      email: `p${n}@x.org`,
      group: null,
    }));
    valueOf(await importRoster(testClass.session, { people, replace: true }));
    const tables = idsOf(testClass).map((id, index) => ({ number: index + 1, people: [id] }));
    const roomsIn = (count: number) =>
      zoomRooms(testClass.session, tables.slice(0, count)).files.map(
        ({ csv }) => parse(csv).length - 1,
      );

    expect([roomsIn(100), roomsIn(101)]).toEqual([[100], [51, 50]]);
  });

  it("gives someone who is matched to a name the table that was kept for it", async () => {
    const testClass = await TestClass.open(db(), { people: 1 });
    const { session } = testClass;
    const people = [{ name: "Ana", email: "ana@x.org", group: null }];
    valueOf(await importRoster(session, { people, replace: true }));
    const [typed, ana] = idsOf(testClass) as [string, string];
    const plan = { at: { [typed]: 1 }, left: { [ana]: 4 }, placed: [], held: true };
    await storePlan(session, { ...storedPlanOf(session), plan });
    valueOf(await session.change((writer) => identify(session, writer, typed, "Ana")));

    const seats = { min: 4, max: 6, preferred: [5] };
    const wishes = { method: "random" as const, seats, apart: [], met: [], seed: 1 };
    const guests = [{ id: typed, group: null, sitsAt: null }];
    expect(arrange(guests, wishes, storedPlanOf(session).plan).at).toEqual({ [typed]: 4 });
  });

  it("keeps the plan over a restart, whatever a page that missed a change sends", async () => {
    const testClass = await TestClass.open(db(), { people: 1 });
    const first = storedPlanOf(testClass.session);
    const plan = place(first.plan, { [idsOf(testClass)[0]!]: 4 });
    await storePlan(testClass.session, { ...first, revision: 1, plan });
    await storePlan(testClass.session, first);
    await testClass.restart();

    expect(storedPlanOf(testClass.session).plan).toEqual(plan);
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
