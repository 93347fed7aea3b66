import { expect, test, vi } from "vitest";
import { needsOf } from "@/lib/live/console/needs";
import { tableScene } from "@/lib/live/table-scene";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { launchClass } from "@/lib/sessions/launch/launch-class";
import { addPlayer } from "@/lib/sessions/paper/add-player";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import { seededRandom } from "@/lib/engine/random";
import { Scheduler } from "@/lib/tables/time/scheduler";
import { describeOnDatabase } from "../../../support/database/databases";
import { TestClass, valueOf } from "../../../tables/test-class";
import { KEEP_SCORE, paperClass, turn } from "./paper-class";

describeOnDatabase("a paper table", (db) => {
  test("mending, adding and deleting a turn put the later counts right, across a restart", async () => {
    const { room, record, edit, counts } = await paperClass(db());
    await record(
      turn(1, "blame", "1 power +1", "2 power -1"),
      turn(3, null, "2 power -1"),
      turn(4, null, "4 status +2"),
    );
    expect(counts()).toEqual(["3/2", "0/2", "2/2", "2/4"]);
    valueOf(
      await edit({ type: "mend", number: 1, turn: turn(1, "blame", "1 power +1", "3 power -1") }),
    );
    valueOf(await edit({ type: "record", number: 2, turn: turn(2, null, "2 power +2") }));
    valueOf(await edit({ type: "remove", number: 4 }));
    await room.restart();
    expect(counts()).toEqual(["3/2", "3/2", "1/2", "2/2"]);
    expect(room.lines("public").slice(-3)).toEqual([
      "Turn 1 was corrected. {1} played Blame: +1 Power; {3} −1 Power.",
      "Turn 2 had been missed. {2's} turn: +2 Power.",
      "Turn 4 was taken back.",
    ]);
  });

  test("only the scorekeeper writes, a second tap records nothing, and anyone can take over", async () => {
    const { room, counts, record } = await paperClass(db());
    const save = room.answer(1, { type: "record", number: 1, turn: turn(1, null, "1 power +1") });
    expect(await room.request(2, save)).toMatchObject({ ok: false });
    valueOf(await room.request(1, save));
    expect(await room.request(1, save)).toMatchObject({ ok: false });

    const late = room.answer(1, { type: "remove", number: 1 });
    valueOf(await room.request(3, KEEP_SCORE));
    expect(await room.request(1, late)).toMatchObject({ ok: false });
    await record(turn(2, null, "2 status -1"));
    expect(counts()).toEqual(["3/2", "2/1", "2/2", "2/2"]);
  });

  test("what does not fit the sheet is refused", async () => {
    const { edit, state } = await paperClass(db());
    for (const wrong of [
      turn(5),
      turn(1, "challenge"),
      turn(1, "pass", "1 power +1"),
      turn(1, null, "5 power +1"),
      turn(1, null, "1 power +10"),
      turn(1, null, "1 power 0"),
      turn(1, null, "1 power +1", "1 power +1"),
    ])
      expect(await edit({ type: "record", number: 1, turn: wrong })).toMatchObject({ ok: false });
    expect(await edit({ type: "record", number: 2, turn: turn(1) })).toMatchObject({ ok: false });
    expect(await edit({ type: "remove", number: 1 })).toMatchObject({ ok: false });
    expect(await edit({ type: "end" })).toMatchObject({ ok: false });
    expect(state().sheet.turns).toEqual([]);
  });

  test("a win waits for the scorekeeper, so that a slip can be undone", async () => {
    const { room, record, edit, state } = await paperClass(db());
    await record(turn(2, null, "2 power +3", "2 status +3"));
    valueOf(await edit({ type: "remove", number: 1 }));
    await record(turn(3, null, "3 power +3", "3 status +3"));
    expect(room.table.isOver).toBe(false);
    valueOf(await edit({ type: "end" }));
    expect(state()).toMatchObject({ turn: 1, outcome: { ending: "promotion", winners: [3] } });
  });

  test("the last round ends with whoever is nearest to the goal", async () => {
    const { room, record, edit, state } = await paperClass(db());
    await record(turn(1), turn(2, null, "2 status +1"));
    valueOf(await room.control({ type: "last-round" }));
    expect(state().sheet.lastTurn).toBe(4);
    valueOf(await edit({ type: "end" }));
    expect(state().outcome).toEqual({ ending: "bell", winners: [2] });
  });

  test("sleeping phones bring no bot, timer or pause, and only a silent sheet needs the instructor", async () => {
    const { room, record } = await paperClass(db());
    const { session, table } = room;
    for (let minute = 0; minute < 2; minute++) {
      vi.setSystemTime(Date.now() + 60_000);
      await signOfLife(session, room.personAt(1), false);
    }
    expect(needsOf(session)).toEqual([]);
    vi.setSystemTime(Date.now() + 60_000);
    expect(needsOf(session)).toMatchObject([{ kind: "unrecorded", table: 1 }]);
    await record(turn(1));
    expect(needsOf(session)).toEqual([]);

    expect(await room.control({ type: "seat-bot", seat: 2 })).toMatchObject({ ok: false });
    valueOf(await changePerson(session, room.personAt(3), { type: "erase" }));
    expect(new Scheduler(table, seededRandom(1)).next(Date.now())).toBeNull();
    expect(
      tableScene(session, table, "public").occupants.filter(({ bot, away }) => bot || away),
    ).toEqual([]);
  });

  test("players with no device are seated, once each, and no bot makes up the table", async () => {
    const room = await TestClass.open(db(), { people: 1 });
    const { session } = room;
    const listed = await db().participant.create({
      data: { sessionId: session.row.id, name: "Zoë", nameKey: "zoe", listedName: "Zoë" },
    });
    await session.change((writer) => writer.reload());
    for (const name of ["Ana", "ana", "Ben"]) valueOf(await addPlayer(session, name));
    expect(valueOf(await addPlayer(session, "zoe"))).toBe(listed.id);
    const people = [...session.participants.keys()];
    expect(people).toHaveLength(4);

    vi.setSystemTime(Date.now() + 120_000);
    const launch = (game: string, seated: string[]) =>
      launchClass(session, {
        ...{ number: 1, game, options: {}, pace: "standard", minutes: null, bots: "mixed" },
        ...{ size: null, paper: [2], tables: [{ number: 2, people: seated }] },
      });
    expect(await launch("promotion", people.slice(1))).toMatchObject({
      reason: "Table 2 plays on paper, where no bot can sit, so it needs 4 players or more.",
    });
    expect(await launch("office-gossip", people)).toMatchObject({
      reason: "Office Gossip cannot be played on paper.",
    });
    valueOf(await launch("promotion", people));
    expect(room.table.people.toSorted()).toEqual(people.toSorted());
  });
});
