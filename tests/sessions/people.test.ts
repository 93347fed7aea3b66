import { nanoid } from "nanoid";
import { expect, it, vi } from "vitest";
import { networkFor } from "@/lib/server/addresses";
import { seatPerson } from "@/lib/sessions/controls";
import { join, personWith, pickName } from "@/lib/sessions/joining/join";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { notePhone, joinAddressOf } from "@/lib/sessions/joining/join-address";
import { choicesFor } from "@/lib/sessions/roster/choices";
import { importRoster } from "@/lib/sessions/roster/import";
import { issueSeatCode, SEAT_CODE_MS } from "@/lib/sessions/joining/seat-codes";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import { joinStatusOf } from "@/lib/sessions/joining/join-status";
import { handoversAt } from "@/lib/tables/seats/occupancy";
import { describeOnEachDatabase } from "../support/database/databases";
import { refusal } from "../support/refusal";
import { TestClass, valueOf } from "../tables/test-class";

const listed = (name: string, email: string | null = null) => ({ name, email, group: null });
const LIST = [listed("Alex", "alex.one@x.org"), listed("Alex", "alex.two@x.org"), listed("Bo")];

const idOf = ({ session }: TestClass, name: string) =>
  [...session.participants.values()].find((person) => person.name === name)!.id;

const register = ({ session }: TestClass) =>
  [...session.participants.values()]
    .map((person) => `${person.name}: ${joinStatusOf(person)}`)
    .sort();

/** Time passes, with a heartbeat from every page but those of `gone`. */
async function wait({ session }: TestClass, seconds: number, gone: string[]) {
  for (let passed = 0; passed < seconds; passed += 15) {
    vi.setSystemTime(Date.now() + 15_000);
    for (const id of session.participants.keys())
      if (!gone.includes(id)) await signOfLife(session, id, false);
  }
}

describeOnEachDatabase("people", (db) => {
  async function withList() {
    const testClass = await TestClass.open(db());
    valueOf(await importRoster(testClass.session, { people: LIST, replace: false }));
    return testClass;
  }

  it("tells namesakes on a list apart without giving away an address, and counts nobody as here", async () => {
    const { session } = await withList();

    expect(choicesFor(session, "alex").map(({ name, hint }) => [name, hint])).toEqual([
      ["Alex", "…ne@…"],
      ["Alex (2)", "…wo@…"],
    ]);
    expect([...session.participants.keys()].filter((id) => session.presence.isHere(id))).toEqual(
      [],
    );
  });

  it("gives a name to one of two who pick it, and to its owner once it is freed", async () => {
    const testClass = await withList();
    const { session } = testClass;
    const bo = idOf(testClass, "Bo");
    const picks = await Promise.all(
      ["wrong", "right"].map((token) => pickName(session, bo, token)),
    );
    expect(picks).toMatchObject([{ ok: true }, refusal("has been taken")]);

    valueOf(await changePerson(session, bo, { type: "release" }));
    valueOf(await pickName(session, bo, "right"));
    expect([personWith(session, "wrong"), personWith(session, "right")?.id]).toEqual([
      undefined,
      bo,
    ]);
  });

  it("adds nobody twice from a later list, and replaces only those who have not joined", async () => {
    const testClass = await withList();
    await pickName(testClass.session, idOf(testClass, "Bo"), "bo");
    await testClass.join("cy");
    const people = [listed("Alexis", "alex.one@x.org"), listed("Cy", "cy@x.org"), listed("Di")];
    for (let sent = 1; sent <= 2; sent++)
      valueOf(await importRoster(testClass.session, { people, replace: true }));
    await testClass.restart();

    expect(register(testClass)).toEqual([
      "Alexis: expected",
      "Bo: joined",
      "Di: expected",
      "cy: joined",
    ]);
    expect(testClass.session.participants.get(idOf(testClass, "cy"))?.email).toBe("cy@x.org");
  });

  it("matches a typed name, or a wrong pick, to the right one on the list", async () => {
    const testClass = await withList();
    const { session } = testClass;
    const typed = await testClass.join("Bobo", "typed");
    const wrong = valueOf(await pickName(session, idOf(testClass, "Alex"), "picked"));
    valueOf(await changePerson(session, typed.id, { type: "identify", as: "Bo" }));
    valueOf(await changePerson(session, wrong.id, { type: "identify", as: "Alex (2)" }));

    expect(register(testClass)).toEqual(["Alex (2): joined", "Alex: expected", "Bo: joined"]);
    expect(personWith(session, "picked")).toMatchObject({ id: wrong.id, email: "alex.two@x.org" });
  });

  it("renames someone, but not to another's name", async () => {
    const testClass = await TestClass.open(db(), { people: 2 });
    const rename = (name: string) =>
      changePerson(testClass.session, idOf(testClass, "Student 1"), { type: "rename", name });

    expect(await rename("student 2")).toEqual(refusal("Someone else"));
    valueOf(await rename("Sam"));
    expect(register(testClass)).toEqual(["Sam: joined", "Student 2: joined"]);
  });

  it.each([
    [{ locked: true }, "locked the door"],
    [{ archived: true }, "is over"],
  ])("takes nobody new when %j", async (state, cause) => {
    const testClass = await withList();
    await testClass.session.update(state);

    expect(await join(testClass.session, "Late", "a")).toEqual(refusal(cause));
    expect(await pickName(testClass.session, idOf(testClass, "Bo"), "b")).toEqual(refusal(cause));
  });

  it("moves a person to the device whose seat code is typed, through a locked door and a restart", async () => {
    const testClass = await TestClass.open(db());
    const { id } = await testClass.join("Sam", "old");
    const other = await testClass.join("Kim");
    await testClass.session.update({ locked: true });
    const code = await issueSeatCode(db(), testClass.session, "new");
    await issueSeatCode(db(), testClass.session, "onlooker");
    await testClass.restart();
    const { session } = testClass;
    const move = { type: "move", seatCode: ` ${code.toLowerCase()}` } as const;
    expect(personWith(session, "new")).toBeUndefined();

    for (let sent = 1; sent <= 2; sent++) valueOf(await changePerson(session, id, move));
    const owners = ["old", "new", "onlooker"].map((token) => personWith(session, token)?.id);
    expect(owners).toEqual([undefined, id, undefined]);
    expect(await changePerson(session, other.id, move)).toEqual(refusal("signed in as Sam"));
  });

  it("takes no seat code that is too old, or is another session's", async () => {
    const other = await TestClass.open(db());
    const testClass = await TestClass.open(db());
    const { id } = await testClass.join("Sam");
    const move = (seatCode: string) =>
      changePerson(testClass.session, id, { type: "move", seatCode });

    expect(await move(await issueSeatCode(db(), other.session, "a"))).toEqual(refusal("No device"));
    const code = await issueSeatCode(db(), testClass.session, "b");
    vi.setSystemTime(Date.now() + SEAT_CODE_MS);
    expect(await move(code)).toEqual(refusal("No device"));
  });

  it("hands a leaver's seat to a bot, and back, and knows who held it when", async () => {
    const game = await TestClass.playing(db(), { pace: "relaxed" });
    const leaver = game.personAt(2);
    await game.expire();
    await wait(game, 60, [leaver]);
    expect(game.table.seatOf(leaver)).toBe(2);
    await wait(game, 30, [leaver]);
    expect(game.table.botAt(2)).not.toBeNull();

    await game.expire();
    await signOfLife(game.session, leaver, false);
    const name = game.session.nameOf(leaver);
    expect(
      game.table.seats.flatMap(
        (seat) => handoversAt(game.table.occupancy.stints, seat, game.session.nameOf, "turn") ?? [],
      ),
    ).toEqual([`${name}, then a bot from turn 2, then ${name} from turn 3`]);
  });

  it("moves no seat when the whole room drops out, or in a pause", async () => {
    const game = await TestClass.playing(db(), { pace: "off" });
    await wait(game, 120, [...game.session.participants.keys()]);
    await wait(game, 15, []);
    await game.control({ type: "pause", text: null });
    await wait(game, 120, [game.personAt(2)]);
    await game.control({ type: "resume" });
    await wait(game, 15, [game.personAt(2)]);

    expect(game.table.occupancy.handovers).toEqual([]);
  });

  it("gives someone who was removed by mistake their seat back, and no page of theirs can", async () => {
    const game = await TestClass.playing(db());
    const person = game.personAt(3);
    valueOf(await changePerson(game.session, person, { type: "remove" }));
    await signOfLife(game.session, person, true);
    expect(game.table.botAt(3)).not.toBeNull();
    expect(game.session.presence.isHere(person)).toBe(false);

    valueOf(await changePerson(game.session, person, { type: "readmit" }));
    expect(game.table.seatOf(person)).toBe(3);
  });

  it("leaves a latecomer in a leaver's seat when the leaver returns", async () => {
    const game = await TestClass.playing(db());
    const leaver = game.personAt(1);
    await game.control({ type: "seat-bot", seat: 1 });
    const late = await game.join("Late");
    valueOf(await seatPerson(game.session, late.id, null, nanoid()));
    await signOfLife(game.session, leaver, true);

    expect([game.table.seatOf(late.id), game.table.seatOf(leaver)]).toEqual([1, null]);
  });

  it("gives the room the real network past a VPN, or the address chosen, and checks each anew", async () => {
    const { session } = await TestClass.open(db());
    const at = (address: string) => [
      { address, mac: "a4:83:e7:00:00:01", family: "IPv4" as const, internal: false },
    ];
    const network = networkFor({ port: 3000 }, { utun3: at("10.8.0.2"), en0: at("192.0.2.7") });
    const reach = () => joinAddressOf(session, network);
    await notePhone(session, network, "10.8.0.2:3000");
    expect(reach()).toMatchObject({ url: "http://192.0.2.7:3000", reachedAt: null });
    await notePhone(session, network, "192.0.2.7:3000");
    expect(reach().reachedAt).toBe(Date.now());

    await session.update({ adapter: "utun3" });
    expect(reach()).toMatchObject({ url: "http://10.8.0.2:3000", reachedAt: null });
    await session.update({ adapter: "unplugged" });
    expect(reach().url).toBe("http://192.0.2.7:3000");
    await session.update({ publicUrl: "https://class.example.edu" });
    expect(reach().url).toBe("https://class.example.edu");
  });
});
