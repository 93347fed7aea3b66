import { expect, it } from "vitest";
import { recipientWith, releasedTo, setReleased } from "@/lib/analysis/personal/recipient";
import { duplicate } from "@/lib/sessions/duplicate";
import { personWith, pickName } from "@/lib/sessions/joining/join";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { leave } from "@/lib/sessions/joining/leave";
import { likelyMatches } from "@/lib/sessions/joining/likely-matches";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { choicesFor } from "@/lib/sessions/roster/choices";
import { joinStatusOf } from "@/lib/sessions/joining/join-status";
import { nameKey } from "@/lib/sessions/names";
import { describeOnDatabase } from "../../support/database/databases";
import { refusal } from "../../support/refusal";
import { TestClass, valueOf } from "../../tables/test-class";

it("asks about a typed name only where it is like a few missing ones", () => {
  const typed = (name: string) => ({ name, listed: false, joinStatus: "joined" as const });
  const missing = (name: string) => ({ name, listed: true, joinStatus: "expected" as const });
  const pairs = likelyMatches([
    ...["ana", "Ben (2)", "Cy Q. Madeup", "Zed", "D"].map(typed),
    ...["Ana Sample", "Ben", "Cy Madeup", "Dana", "Dee", "Dev", "Di"].map(missing),
  ]);

  expect(pairs.map((pair) => `${pair.typed.name}: ${pair.missing.name}`)).toEqual([
    "ana: Ana Sample",
    "Ben (2): Ben",
    "Cy Q. Madeup: Cy Madeup",
  ]);
});

describeOnDatabase("who a student is", (db) => {
  async function withList(names = ["Ana", "Ben", "Cy", "Dev"]) {
    const testClass = await TestClass.open(db());
    const { session } = testClass;
    await db().participant.createMany({
      data: names.map((name) => ({
        ...{ sessionId: session.row.id, name, nameKey: nameKey(name), listedName: name },
        ...{ email: `${nameKey(name)}@example.edu`, group: `${name}’s` },
      })),
    });
    await session.change((writer) => writer.reload());
    const named = (name: string) =>
      [...session.participants.values()].find((one) => one.name === name)!;
    return {
      testClass,
      session,
      named,
      pick: async (name: string, token: string) =>
        valueOf(await pickName(session, named(name).id, token)),
      async keepApart(...apart: string[]) {
        const seating = { method: "random", apart: [apart.map((name) => named(name).id)] };
        await session.update({ launchSettings: { game: "promotion", byGame: {}, seating } });
      },
      apart: () =>
        readLaunchSettings(session.row.launchSettings).seating.apart.flat().map(session.nameOf),
    };
  }

  it("finds a name as it is typed, and no name from a letter or two", async () => {
    const smiths = ["Al", "Bea", "Cal", "Dot", "Eve", "Flo"].map((first) => `${first} Smith`);
    const names = ["Łukasz O’Neil-Nowak", "王芳", "王小明", "Bo", "Li Na", "Ann", ...smiths];
    const { session } = await withList(names);
    const found = (typed: string) => choicesFor(session, typed).map(({ name }) => name);

    for (const typed of ["luk", "NOWAK, L", "oneil"]) expect(found(typed)).toEqual([names[0]]);
    for (const typed of ["王芳", "芳 王"]) expect(found(typed)).toEqual(["王芳"]);
    expect(["王小明", "bo", "na li", "smith b"].flatMap(found)).toEqual([
      "王小明",
      "Bo",
      "Li Na",
      "Bea Smith",
    ]);
    const tooLittle = [
      "",
      " ",
      "-",
      "a",
      "an",
      "l n",
      "王",
      "王小",
      "mit",
      "smith",
      "a\u200b\u200b",
    ];
    expect(tooLittle.flatMap(found)).toEqual([]);
    for (const shut of [{ locked: true }, { locked: false, archived: true }]) {
      await session.update(shut);
      expect(found("Bo")).toEqual([]);
    }
  });

  it.each(["Dev is missing", "Ana has picked Dev"])(
    "keeps what was set for a name with that name, when Dev has picked Ana and %s",
    async (state) => {
      const { session, named, pick, keepApart, apart } = await withList();
      await keepApart("Ana", "Ben");
      await session.updateParticipant(named("Ana").id, { extraTime: true });
      const dev = await pick("Ana", "dev");
      if (state === "Ana has picked Dev") await pick("Dev", "ana");
      for (let sent = 1; sent <= 2; sent++)
        valueOf(await changePerson(session, dev.id, { type: "identify", as: "Dev" }));

      expect(apart()).toEqual(["Ana", "Ben"]);
      expect(personWith(session, "dev")).toMatchObject({
        id: dev.id,
        name: "Dev",
        extraTime: false,
      });
      expect(named("Ana")).toMatchObject({ extraTime: true, group: "Ana’s" });
      expect(personWith(session, "ana")).toBe(
        state === "Dev is missing" ? undefined : named("Ana"),
      );
    },
  );

  it("makes one person of a typed name and a listed one, with what was set for either", async () => {
    const { testClass, session, named, keepApart, apart } = await withList();
    const typed = await testClass.join("Annie");
    await session.updateParticipant(typed.id, { extraTime: true });
    await keepApart("Ana", "Ben");
    valueOf(await changePerson(session, typed.id, { type: "identify", as: "Ana" }));

    expect([session.participants.size, apart()]).toEqual([4, ["Ana", "Ben"]]);
    expect(named("Ana")).toMatchObject({ id: typed.id, extraTime: true, email: "ana@example.edu" });
  });

  it.each(["now", "by release 0.1.0"])(
    "gives a name that is freed %s to a new person, and closes its report",
    async (when) => {
      const { testClass, session, named, pick, keepApart, apart } = await withList();
      for (const name of ["Ana", "Ben", "Cy", "Dev"]) await pick(name, name);
      const outsider = named("Ana").id;
      valueOf(await testClass.launch());
      await keepApart("Ana", "Ben");
      await testClass.control({ type: "stop" });
      valueOf(await setReleased(session, 1, true));
      const [report] = await releasedTo(db(), testClass.sessions, session, outsider);
      const link = (await report!.path()).replace("/report/", "");
      expect(await recipientWith(db(), testClass.sessions, link)).not.toBeNull();

      if (when === "now") valueOf(await changePerson(session, outsider, { type: "release" }));
      else await session.updateParticipant(outsider, { tokenHash: null, released: true });
      expect(await recipientWith(db(), testClass.sessions, link)).toBeNull();
      const ana = await pick("Ana", "the real one");

      expect(await recipientWith(db(), testClass.sessions, link)).toBeNull();
      expect(ana).toMatchObject({ name: "Ana", email: "ana@example.edu", surveys: [] });
      expect(session.tableOf(ana.id)).toBeUndefined();
      expect(await releasedTo(db(), testClass.sessions, session, ana.id)).toEqual([]);
      expect([session.nameOf(outsider), personWith(session, "Ana")]).toEqual([
        "Not Ana",
        undefined,
      ]);
      expect(apart()).toEqual(["Ana", "Ben"]);
    },
  );

  it("lets a leaver back by name before the first game, and nobody by name after it", async () => {
    const { testClass, session, named, pick } = await withList();
    await leave(session, await pick("Ana", "first"));
    await leave(session, await testClass.join("Noa"));
    expect([joinStatusOf(named("Ana")), named("Noa")]).toEqual(["expected", undefined]);

    for (const name of ["Ana", "Ben", "Cy", "Dev"]) await pick(name, name);
    valueOf(await testClass.launch());
    const seat = testClass.table.seatOf(named("Ana").id)!;
    await leave(session, named("Ana"));
    expect(personWith(session, "Ana")).toBeUndefined();
    // A bot has the seat, which is still hers to come back to with a seat code.
    expect(session.tableOf(named("Ana").id)).toBeUndefined();
    expect(testClass.table.occupancy.ownSeat(named("Ana").id)).toBe(seat);
    expect(await pickName(session, named("Ana").id, "next")).toEqual(refusal("has been taken"));
  });

  it("keeps a typed name's longer timers for its owner in a duplicate", async () => {
    const { testClass, session } = await withList([]);
    await session.updateParticipant((await testClass.join("Noa")).id, { extraTime: true });
    const copy = await duplicate(testClass.sessions, session, { title: "Again" });
    const [choice] = choicesFor(copy, "noa");

    expect(valueOf(await pickName(copy, choice!.id, "noa")).extraTime).toBe(true);
  });
});
