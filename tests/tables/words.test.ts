import { expect, it } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { tableScene } from "@/lib/live/table-scene";
import type { StudentCommand } from "@/lib/tables/requests";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass } from "./test-class";

const WORDS = "I will back you to the end";

async function aboutToPromise(...args: Parameters<typeof TestClass.playing>) {
  const game = await TestClass.playing(...args);
  const from = game.awaited()[0]!;
  const to = (from % 5) + 1;
  const offer = (promise: object, text?: string): StudentCommand => ({
    type: "move",
    move: { type: "act", act: { type: "offer", to, give: [], take: [], promise } },
    text,
  });
  const readers = () =>
    [...game.table.seats, "public" as const, "instructor" as const].filter((viewer) =>
      game.table.journal
        .textIdsSeenBy(viewer)
        .some((label) => game.table.userTexts.get(label) === WORDS),
    );
  return { game, from, to, offer, readers };
}

describeOnDatabase("words typed with a move", (db) => {
  it("stay out of the log, and reach only those told of them, also after a restart", async () => {
    const { game, from, to, offer, readers } = await aboutToPromise(db());
    await game.request(from, offer({ kind: "words" }, WORDS));
    await game.restart();

    expect(readers()).toEqual([...[from, to].sort(), "instructor"]);
    expect(JSON.stringify(await db().entry.findMany())).not.toContain(WORDS);
  });

  it("are still shown at a stopped table, to those who may read them", async () => {
    const { game, from, to, offer } = await aboutToPromise(db());
    await game.request(from, offer({ kind: "words" }, WORDS));
    const shows = (screen: unknown) => JSON.stringify(screen).includes(WORDS);
    const debrief = async () =>
      new Debrief(game.session, (await game.sessions.activity(game.session, 1))!).screen(
        game.table,
      );
    expect(shows(await debrief())).toBe(false);
    await game.control({ type: "stop" });
    await game.restart();

    const viewers = [...game.table.seats, "public" as const, "instructor" as const];
    const shown = viewers.filter((viewer) => shows(tableScene(game.session, game.table, viewer)));
    expect(shown).toEqual([...[from, to].sort(), "instructor"]);
    expect(shows(await debrief())).toBe(true);
    await game.session.update({ pseudonyms: true });
    expect(shows(await debrief())).toBe(false);
  });

  it("cannot be claimed by naming their label", async () => {
    const { game, from, offer } = await aboutToPromise(db());
    await game.request(from, offer({ kind: "words" }, WORDS), "first-id");

    expect(await game.request(from, offer({ kind: "words", label: `${from}-first-id` }))).toEqual({
      ok: false,
      reason: "Write the promise first.",
    });
  });

  it("are refused to a muted seat, which may still make a listed promise", async () => {
    const { game, from, offer } = await aboutToPromise(db());
    await game.control({ type: "mute", seat: from, muted: true });

    expect(await game.request(from, offer({ kind: "words" }, WORDS))).toMatchObject({
      reason: expect.stringContaining("muted"),
    });
    expect(await game.request(from, offer({ kind: "join" }))).toMatchObject({ ok: true });
  });
});
