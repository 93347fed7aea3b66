import { expect, test } from "vitest";
import { Sample } from "@/lib/engine/report/findings/sample";
import { countedSeats, type Table } from "@/lib/games/promotion/report/findings/players";
import { studentSource } from "@/lib/live/student-source";
import { seatPerson } from "@/lib/sessions/controls";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { leave } from "@/lib/sessions/joining/leave";
import { bestOffer } from "@/lib/sessions/seating/seat-offers";
import { signOfLife, standIn } from "@/lib/sessions/seating/stand-ins";
import { recordOf } from "@/lib/tables/records";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "./test-class";

function sentTo(game: TestClass, person: string) {
  const source = studentSource(game.session, person);
  return JSON.stringify([source.screen(), source.journal!()]);
}

const whisper = (to: number, text: string) =>
  ({ type: "say", channel: { type: "private", to }, text }) as const;

describeOnDatabase("seats that change hands", (db) => {
  test("a latecomer gets none of the leaver's private talk, also after a restart", async () => {
    const game = await TestClass.playing(db());
    const eli = game.personAt(2);
    valueOf(await game.request(1, whisper(2, "I am the gossip")));
    valueOf(await game.request(2, { type: "say", channel: { type: "table" }, text: "Hello all" }));
    await standIn(game.session, eli, "timeout");
    const fay = (await game.join("Fay")).id;
    valueOf(await seatPerson(game.session, fay, null, "seat-fay"));

    expect(await game.request(1, whisper(2, "Still there?"))).toMatchObject({ ok: false });
    valueOf(await game.request(1, whisper(6, "Welcome, Fay")));
    for (const again of [false, true]) {
      if (again) await game.restart();
      expect(sentTo(game, fay)).toMatch(/Hello all.*Welcome, Fay/);
      expect(sentTo(game, fay)).not.toContain("I am the gossip");
    }
    expect(studentSource(game.session, eli).screen().lostSeat).toEqual({ table: 1, to: "Fay" });

    await standIn(game.session, fay, "timeout");
    await signOfLife(game.session, eli, true);
    expect(sentTo(game, eli)).toContain("I am the gossip");
    expect(sentTo(game, eli)).not.toContain("Welcome, Fay");
  });

  test("the seat of someone who presses Leave is offered at once, before a dropped one", async () => {
    const game = await TestClass.playing(db());
    await standIn(game.session, game.personAt(1), "timeout");
    await leave(game.session, game.session.participants.get(game.personAt(2))!);
    await game.restart();
    const late = (await game.join("Fay")).id;
    expect(bestOffer(game.session, late)).toMatchObject({ seat: 2, vacancy: "given-up" });
  });

  test("going away does not end a mute, and does not pass it on", async () => {
    const game = await TestClass.playing(db());
    const muted = game.personAt(2);
    valueOf(await game.control({ type: "mute", seat: 2, muted: true }));
    await standIn(game.session, muted, "timeout");
    await signOfLife(game.session, muted, true);
    expect([...game.table.controls.muted]).toEqual([2]);
    await standIn(game.session, muted, "timeout");
    valueOf(await seatPerson(game.session, (await game.join("Fay")).id, null, "seat-fay"));
    expect([...game.table.controls.muted]).toEqual([]);
  });

  test("a latecomer is offered a bot's seat, then a given-up one, and never one kept apart", async () => {
    const game = await TestClass.open(db(), { people: 11 });
    const ids = [...game.session.participants.keys()];
    valueOf(
      await game.launch({ seating: [ids.slice(0, 4), ids.slice(4, 8), [...ids.slice(8), null]] }),
    );
    const [kai, eli, ben] = [ids[0]!, ids[4]!, ids[8]!];
    await standIn(game.session, kai, "timeout");
    valueOf(await changePerson(game.session, eli, { type: "remove" }));
    const late = (await game.join("Fay")).id;
    const keepFrom = (...others: string[]) =>
      game.session.update({
        launchSettings: {
          ...readLaunchSettings(null),
          seating: { method: "random", apart: others.map((id) => [late, id]) },
        } as never,
      });

    expect(bestOffer(game.session, late)).toMatchObject({ table: 3, vacancy: "free" });
    await keepFrom(ben);
    const givenUp = { table: 2, vacancy: "given-up", owner: "Student 5" };
    expect(bestOffer(game.session, late)).toMatchObject(givenUp);
    await keepFrom(ben, ids[5]!);
    const offer = bestOffer(game.session, late)!;
    expect(offer).toMatchObject({ table: 1, vacancy: "kept", owner: "Student 1" });
    await keepFrom(ben, ids[5]!, ids[1]!);
    expect(bestOffer(game.session, late)).toBeNull();

    // The seat that was named is the one that is given, or none is.
    await signOfLife(game.session, kai, true);
    const given = await seatPerson(game.session, late, offer.tableId, "seat-fay", offer.seat);
    expect(given).toMatchObject({ ok: false });
    expect(game.session.tableOf(late)).toBeUndefined();
  });
});

describeOnDatabase("the class's findings", (db) => {
  test("count a person's seat before its first turn, and not a bot's", async () => {
    const game = await TestClass.open(db(), { people: 4 });
    valueOf(await game.launch({ seating: [[...game.session.participants.keys(), null]] }));
    const held = game.table.seats.filter((seat) => game.table.botAt(seat) === null);
    valueOf(await changePerson(game.session, game.personAt(held[0]!), { type: "remove" }));
    valueOf(await game.control({ type: "stop" }));
    const record = recordOf(game.table, game.session.nameOf) as Table;
    expect(countedSeats(new Sample([record]), record)).toEqual(held);
  });
});
