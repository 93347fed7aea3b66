// Promotion's quiet window, offers and bots' lines, at a table with a real log and clock.

import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { studentCommandSchema } from "@/lib/tables/requests";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "./test-class";

const acting = (act: object) => ({ type: "move", move: { type: "act", act } }) as const;
const TRUCE = { type: "offer", give: [], take: [], promise: { kind: "leave-alone" } };

/** Everyone is dealt a Collaborate, which names nobody. */
async function openWindow(game: TestClass) {
  const seat = game.awaited()[0]!;
  const play = { type: "play", card: "collaborate", target: null, partner: null, keepOpen: false };
  valueOf(await game.request(seat, game.answer(seat, play)));
  return game.table.seats.filter((each) => each !== seat);
}

const lapses = ({ table }: TestClass, seat: number) => {
  const { participation, silences } = table.attention;
  const person = table.occupancy.personAt(seat)!;
  return (
    participation.of(person).timedOut +
    participation.missedBy(person).length +
    silences.rounds(seat)
  );
};

describeOnDatabase("bargaining in Promotion", (db) => {
  test("letting a window run out counts against nobody, as an unanswered invitation does", async () => {
    const game = await TestClass.playing(db());
    const others = await openWindow(game);
    valueOf(await game.expire());
    await game.restart();
    expect(others.map((seat) => lapses(game, seat))).toEqual([0, 0, 0, 0]);
    valueOf(await game.expire());
    expect(others.map((seat) => lapses(game, seat))).toEqual([2, 2, 2, 2]);
  });

  test("an offer that is left to lapse counts against nobody", async () => {
    const game = await TestClass.playing(db());
    const active = game.awaited()[0]!;
    const to = (active % 5) + 1;
    valueOf(
      await game.request(active, acting({ type: "offer", to, give: ["collaborate"], take: [] })),
    );
    valueOf(await game.expire());
    expect(game.lines(to).join()).toContain("ended with the turn");
    expect(lapses(game, to)).toBe(0);
  });

  test("extra time doubles the window and a hold, for the whole table", async () => {
    const game = await TestClass.playing(db());
    valueOf(
      await game.running.submit(nanoid(), "instructor", { type: "stretch-timers", stretch: 2 }),
    );
    const [holder] = await openWindow(game);
    const lengths = () => Object.values(game.table.clock.shownTimers()).map(({ ms }) => ms);
    expect(lengths()).toEqual([8000]);
    valueOf(await game.request(holder!, game.answer(holder!, { type: "hold" })));
    expect(lengths()).toEqual([48_000, 8000]);
  });

  test("a bot's line is history and not a message, and outlasts a restart", async () => {
    const game = await TestClass.playing(db());
    const [from, to] = game.table.seats.filter((seat) => seat !== game.awaited()[0]) as [
      number,
      number,
    ];
    valueOf(await game.control({ type: "seat-bot", seat: to }));
    valueOf(await game.request(from, acting({ ...TRUCE, to })));
    valueOf(await game.control({ type: "answer-for", seat: to }));
    await game.restart();
    expect(game.table.journal.of(from).at(-1)).toMatchObject({
      kind: "line",
      said: { by: to, to: from, aside: true, words: expect.stringContaining("standing in") },
    });
    expect(await game.db.message.count({ where: { tableId: game.table.id } })).toBe(0);
  });

  test("a browser cannot speak a bot's lines", async () => {
    const game = await TestClass.playing(db());
    const remark = { point: "thanks-word", voice: "warm" };
    const move = { type: "act", act: { type: "speak", to: 2 }, remark };
    const request = studentCommandSchema.parse({ type: "move", move });
    expect(await game.request(1, request)).toMatchObject({
      reason: expect.stringContaining("under Talk"),
    });
  });
});
