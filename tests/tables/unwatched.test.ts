import { expect, it, vi } from "vitest";
import { needsOf } from "@/lib/live/console/needs";
import { listSessions } from "@/lib/sessions/listing";
import { EVERYTHING } from "@/lib/sessions/live-session";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "./test-class";

const MINUTE = 60_000;

describeOnDatabase("bots that play by themselves", (db) => {
  /** They have been playing for this long, and one is about to move. */
  async function botsAfter(ms: number, meanwhile?: (game: TestClass) => unknown) {
    const game = await TestClass.open(db(), { simulated: true });
    valueOf(await game.launch({ seating: [[null, null, null, null]], pace: "off" }));
    vi.setSystemTime(Date.now() + ms);
    // A table that has read its log afresh has no bot that is overdue.
    game.running.unsaved = true;
    await game.running.recovered();
    await meanwhile?.(game);
    return game;
  }

  /** Lets time pass a second at a go, until a bot moves or the table pauses. */
  async function whatComesNext(game: TestClass) {
    const { length } = game.table.log.gameEvents;
    const next = async () => {
      vi.setSystemTime(Date.now() + 1000);
      valueOf(await game.control({ type: "announce", text: "This sets the alarm again." }));
      return game.table.clock.pause?.why ?? (game.table.log.gameEvents.length > length && "move");
    };
    return vi.waitUntil(next, { timeout: 30_000, interval: 5 });
  }

  it("pause after 5 minutes with nobody watching, say why, and can be resumed", async () => {
    const game = await botsAfter(5 * MINUTE);
    expect(await whatComesNext(game)).toBe("unwatched");
    expect(needsOf(game.session)).toEqual([{ kind: "unwatched", table: 1 }]);
    expect(game.lines("public")).toContain(
      "Only bots were playing, and nobody was watching, so the game paused.",
    );
    const listed = () => listSessions(db(), game.session.row.instructorId);
    expect(await listed()).toMatchObject([{ unfinished: true, inPlay: false }]);
    valueOf(await game.control({ type: "resume" }));
    expect(await listed()).toMatchObject([{ unfinished: true, inPlay: true }]);
    expect(await whatComesNext(game)).toBe("move");
  });

  it("play on until then, and for as long as a page streams or polls", async () => {
    expect(await whatComesNext(await botsAfter(3 * MINUTE))).toBe("move");
    const polled = await botsAfter(60 * MINUTE, ({ sessions, session }) =>
      sessions.find(session.row.id),
    );
    expect(await whatComesNext(polled)).toBe("move");
    const streamed = await botsAfter(60 * MINUTE);
    const stop = streamed.session.watch(EVERYTHING, () => undefined);
    expect(await whatComesNext(streamed)).toBe("move");
    stop();
  });
});
