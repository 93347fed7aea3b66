import { expect, it } from "vitest";
import { compareRoster, importRoster } from "@/lib/sessions/roster/import";
import { describeOnDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";

const listed = (name: string, email: string | null = null, group: string | null = null) => ({
  name,
  email,
  group,
});
const [ANA, BEN, CY] = [
  listed("Ana", "ana@x.org", "Red"),
  listed("Ben", "ben@x.org", "Red"),
  listed("Cy", "cy@x.org", "Blue"),
];

describeOnDatabase("a later class list", (db) => {
  async function withList(people = [ANA, BEN, CY]) {
    const testClass = await TestClass.open(db());
    const { session } = testClass;
    const load = async (people: (typeof ANA)[], replace = true) =>
      valueOf(await importRoster(session, { people, replace }));
    const stored = () =>
      [...session.participants.values()]
        .map(({ listedName, email, group }) => listed(listedName ?? "", email, group))
        .sort((a, b) => `${a.name} ${a.email}`.localeCompare(`${b.name} ${b.email}`));
    const idOf = (name: string) =>
      [...session.participants.values()].find((one) => one.name === name)!.id;
    await load(people);
    return { testClass, session, load, stored, idOf };
  }

  it("shows who is added, changed and dropped, and becomes the list", async () => {
    const { session, load, stored, idOf } = await withList();
    const ana = idOf("Ana");
    const people = [{ ...ANA, email: "anna@x.org" }, { ...BEN, group: null }, listed("Di")];
    expect(compareRoster(session, { people, replace: true })).toMatchObject({
      changes: [{ was: ANA }, { was: BEN }, { was: null }],
      absent: [{ ...CY, joined: false }],
    });

    await load(people);
    expect(stored()).toEqual(people);
    expect(idOf("Ana")).toBe(ana);
  });

  it("keeps people with their names when their addresses were mixed up", async () => {
    const { session, load, idOf } = await withList();
    const ana = idOf("Ana");
    await load([{ ...ANA, email: BEN.email }, { ...BEN, email: ANA.email }, CY]);
    expect(session.participants.get(ana)).toMatchObject({ name: "Ana", email: BEN.email });
  });

  it("does not guess between namesakes whose addresses both changed", async () => {
    const { session } = await withList([listed("Al", "a@x.org"), listed("Al", "b@x.org")]);
    const people = [listed("Al", "c@x.org"), listed("Al", "d@x.org")];
    expect(compareRoster(session, { people, replace: true }).changes).toMatchObject([
      { was: null },
      { was: null },
    ]);
  });

  it("keeps the addresses when it has only names and teams", async () => {
    const { load, stored } = await withList();
    await load([listed("Ana", null, "Green")]);
    expect(stored()).toEqual([{ ...ANA, group: "Green" }]);
  });

  it("drops nobody when it adds, and takes a namesake for someone new", async () => {
    const { load, stored } = await withList();
    const other = listed("Ana", "other@x.org");
    await load([other, { ...BEN, group: null }], false);
    expect(stored()).toEqual([ANA, other, BEN, CY]);
  });

  it("merges nobody who joined after the preview", async () => {
    const { testClass, session } = await withList();
    await testClass.join("Di");
    const sent = { people: [listed("Di", "di@x.org")], replace: true, shown: [null] };
    expect(await importRoster(session, sent)).toMatchObject({
      ok: false,
      reason: expect.stringContaining("preview again"),
    });
    expect(session.participants.size).toBe(4);
  });
});
