import { expect, it } from "vitest";
import { recipientWith, releasedTo, setReleased } from "@/lib/analysis/personal/recipient";
import { duplicate } from "@/lib/sessions/duplicate";
import { personWith, pickName } from "@/lib/sessions/joining/join";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { leave } from "@/lib/sessions/joining/leave";
import { likelyMatches } from "@/lib/sessions/joining/likely-matches";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { choicesFor } from "@/lib/sessions/roster/choices";
import { standingOf } from "@/lib/sessions/joining/join-status";
import { nameKey } from "@/lib/sessions/names";
import { readRoom } from "@/lib/sessions/read-session";
import { describeOnEachDatabase } from "../support/databases";
import { refusal } from "../support/refusal";
import { TestClass, valueOf } from "../tables/school";

it("asks about a typed name only where it is like a few missing ones", () => {
  const typed = (name: string) => ({ name, listed: false, standing: "joined" as const });
  const missing = (name: string) => ({ name, listed: true, standing: "expected" as const });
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

describeOnEachDatabase("who a student is", (db) => {
  async function withList(names = ["Ana", "Ben", "Cy", "Dev"]) {
    const session = await TestClass.open(db());
    const { room } = session;
    await db().participant.createMany({
      data: names.map((name) => ({
        ...{ sessionId: room.session.id, name, nameKey: nameKey(name), listedName: name },
        ...{ email: `${nameKey(name)}@example.edu`, group: `${name}’s` },
      })),
    });
    await readRoom(room);
    const named = (name: string) => [...room.people.values()].find((one) => one.name === name)!;
    return {
      session,
      room,
      named,
      pick: async (name: string, token: string) =>
        valueOf(await pickName(room, named(name).id, token)),
      async keepApart(...apart: string[]) {
        const seating = { method: "random", apart: [apart.map((name) => named(name).id)] };
        await room.update({ launchSettings: { game: "promotion", byGame: {}, seating } });
      },
      apart: () =>
        readLaunchSettings(room.session.launchSettings).seating.apart.flat().map(room.nameOf),
    };
  }

  it("finds a name as it is typed, and no name from a letter or two", async () => {
    const smiths = ["Al", "Bea", "Cal", "Dot", "Eve", "Flo"].map((first) => `${first} Smith`);
    const names = ["Łukasz O’Neil-Nowak", "王芳", "王小明", "Bo", "Li Na", "Ann", ...smiths];
    const { room } = await withList(names);
    const found = (typed: string) => choicesFor(room, typed).map(({ name }) => name);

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
      await room.update(shut);
      expect(found("Bo")).toEqual([]);
    }
  });

  it.each(["Dev is missing", "Ana has picked Dev"])(
    "keeps what was set for a name with that name, when Dev has picked Ana and %s",
    async (state) => {
      const { room, named, pick, keepApart, apart } = await withList();
      await keepApart("Ana", "Ben");
      await room.updatePerson(named("Ana").id, { extraTime: true });
      const dev = await pick("Ana", "dev");
      if (state === "Ana has picked Dev") await pick("Dev", "ana");
      for (let sent = 1; sent <= 2; sent++)
        valueOf(await changePerson(room, dev.id, { type: "identify", as: "Dev" }));

      expect(apart()).toEqual(["Ana", "Ben"]);
      expect(personWith(room, "dev")).toMatchObject({ id: dev.id, name: "Dev", extraTime: false });
      expect(named("Ana")).toMatchObject({ extraTime: true, group: "Ana’s" });
      expect(personWith(room, "ana")).toBe(state === "Dev is missing" ? undefined : named("Ana"));
    },
  );

  it("makes one person of a typed name and a listed one, with what was set for either", async () => {
    const { session, room, named, keepApart, apart } = await withList();
    const typed = await session.join("Annie");
    await room.updatePerson(typed.id, { extraTime: true });
    await keepApart("Ana", "Ben");
    valueOf(await changePerson(room, typed.id, { type: "identify", as: "Ana" }));

    expect([room.people.size, apart()]).toEqual([4, ["Ana", "Ben"]]);
    expect(named("Ana")).toMatchObject({ id: typed.id, extraTime: true, email: "ana@example.edu" });
  });

  it.each(["now", "by release 0.1.0"])(
    "gives a name that is freed %s to a new person, and closes its report",
    async (when) => {
      const { session, room, named, pick, keepApart, apart } = await withList();
      for (const name of ["Ana", "Ben", "Cy", "Dev"]) await pick(name, name);
      const outsider = named("Ana").id;
      valueOf(await session.launch());
      await keepApart("Ana", "Ben");
      await session.control({ type: "stop" });
      valueOf(await setReleased(room, 1, true));
      const [report] = await releasedTo(session.rooms, room, outsider);
      const link = (await report!.path()).replace("/report/", "");
      expect(await recipientWith(db(), session.rooms, link)).not.toBeNull();

      if (when === "now") valueOf(await changePerson(room, outsider, { type: "release" }));
      else await room.updatePerson(outsider, { tokenHash: null, released: true });
      expect(await recipientWith(db(), session.rooms, link)).toBeNull();
      const ana = await pick("Ana", "the real one");

      expect(await recipientWith(db(), session.rooms, link)).toBeNull();
      expect(ana).toMatchObject({ name: "Ana", email: "ana@example.edu", surveys: [] });
      expect(room.tableOf(ana.id)).toBeUndefined();
      expect(await releasedTo(session.rooms, room, ana.id)).toEqual([]);
      expect([room.nameOf(outsider), personWith(room, "Ana")]).toEqual(["Not Ana", undefined]);
      expect(apart()).toEqual(["Ana", "Ben"]);
    },
  );

  it("lets a leaver back by name before the first game, and nobody by name after it", async () => {
    const { session, room, named, pick } = await withList();
    await leave(room, await pick("Ana", "first"));
    await leave(room, await session.join("Noa"));
    expect([standingOf(named("Ana")), named("Noa")]).toEqual(["expected", undefined]);

    for (const name of ["Ana", "Ben", "Cy", "Dev"]) await pick(name, name);
    valueOf(await session.launch());
    await leave(room, named("Ana"));
    expect(personWith(room, "Ana")).toBeUndefined();
    expect(room.tableOf(named("Ana").id)).toBeDefined();
    expect(await pickName(room, named("Ana").id, "next")).toEqual(refusal("has been taken"));
  });

  it("keeps a typed name's longer timers for its owner in a duplicate", async () => {
    const { session, room } = await withList([]);
    await room.updatePerson((await session.join("Noa")).id, { extraTime: true });
    const copy = await duplicate(session.rooms, room, { title: "Again", course: null });
    const [choice] = choicesFor(copy, "noa");

    expect(valueOf(await pickName(copy, choice!.id, "noa")).extraTime).toBe(true);
  });
});
