import { nanoid } from "nanoid";
import { expect, it, onTestFinished, vi } from "vitest";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { consoleSource } from "@/lib/live/console/console-source";
import { control } from "@/lib/sessions/controls";
import { EVERYTHING, type LiveSession } from "@/lib/sessions/live-session";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { RECENT_SESSIONS } from "@/lib/sessions/session-cache";
import { describeOnDatabase, describeOnServer } from "../support/database/databases";
import { startPeers } from "../support/database/two-apps";
import { collectGarbage } from "../support/garbage";
import { holdTime } from "../support/time";
import { TestClass, valueOf } from "../tables/test-class";

const MINUTE = 60_000;
const PAUSE = { type: "pause", text: null } as const;
const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);

function start(db: TestClass["db"]) {
  holdTime();
  const sessions = new LiveSessions(db);
  onTestFinished(() => sessions.close());
  return sessions;
}

/** Plays a class, and keeps nothing that refers to it. */
async function hold(sessions: LiveSessions, play: (game: TestClass) => Promise<unknown>) {
  const game = await TestClass.open(sessions.db, { people: 4, sessions });
  // Whoever has just joined is taken to be there for a while.
  wait(MINUTE);
  await play(game);
  const { id, code } = game.session.row;
  return { id, code, ref: new WeakRef(game.session), lines: game.running && game.lines(1) };
}

/** Whether it is in memory once other sessions have been opened. */
async function outlasts(sessions: LiveSessions, ref: WeakRef<LiveSession>) {
  const { id: instructorId } = await sessions.db.instructor.findFirstOrThrow();
  for (let count = 0; count < RECENT_SESSIONS; count++)
    await sessions.create({ instructorId, title: "Another" });
  await collectGarbage();
  return ref.deref() !== undefined;
}

const paused = async (game: TestClass) => {
  valueOf(await game.launch({ minutes: 40 }));
  valueOf(await game.control(PAUSE));
};

describeOnDatabase("sessions in memory", (db) => {
  it("keeps a recent one, and drops an older one with its console and debrief", async () => {
    const sessions = start(db());
    const { id, ref, lines } = await hold(sessions, async (game) => {
      valueOf(await game.launch());
      valueOf(await game.control({ type: "stop" }));
      consoleSource(game.session).screen();
      const activity = await findActivity(sessions, game.session, 1);
      (await Debrief.open(sessions, game.session, activity!)).screen(null);
    });
    await collectGarbage();
    expect(ref.deref() !== undefined).toBe(true);
    expect(await outlasts(sessions, ref)).toBe(false);

    const [one, other] = await Promise.all([sessions.find(id), sessions.find(id)]);
    expect(one).toBe(other);
    expect(new TestClass(db(), sessions, one!).lines(1)).toEqual(lines);
  });

  it("brings a paused game back whole, days later", async () => {
    const sessions = start(db());
    const { code, ref, lines } = await hold(sessions, paused);
    expect(await outlasts(sessions, ref)).toBe(false);
    wait(3 * 24 * 60 * MINUTE);

    const game = new TestClass(db(), sessions, (await sessions.findByCode(code))!);
    expect(game.lines(1)).toEqual(lines);
    valueOf(await game.control({ type: "resume" }));
    expect(game.table.clock.bellAt()).toBe(Date.now() + 40 * MINUTE);
  });

  it("tells of no interruption in a case with no clock, which left memory between two offers", async () => {
    const sessions = start(db());
    const { id, ref, lines } = await hold(sessions, async (game) => {
      const seating = [[...game.session.participants.keys()].slice(0, 2)];
      valueOf(await game.launch({ game: "job-offer", options: { preparation: 0 }, seating }));
    });
    expect(await outlasts(sessions, ref)).toBe(false);
    wait(24 * 60 * MINUTE);

    const game = new TestClass(db(), sessions, (await sessions.find(id))!);
    expect([game.lines(1), game.table.clock.pause]).toEqual([lines, null]);
  });

  it("keeps one whose timers are running", async () => {
    const sessions = start(db());
    const { id, ref } = await hold(sessions, (game) => game.launch());
    expect(await outlasts(sessions, ref)).toBe(true);
    expect(await sessions.find(id)).toBe(ref.deref());
  });

  it("keeps one for as long as it is watched, or a request or a change has it", async () => {
    const sessions = start(db());
    const uses: ((session: LiveSession) => () => unknown)[] = [
      (session) => session.watch(EVERYTHING, () => undefined),
      (session) => () => session.update({ title: "From a slow request" }),
      (session) => {
        let finish: (value: unknown) => void;
        const slow = new Promise((resolve) => (finish = resolve));
        const changing = session.change(() => slow);
        return () => (finish(null), changing);
      },
    ];
    for (const use of uses) {
      const endings: (() => unknown)[] = [];
      const { id, ref } = await hold(sessions, async ({ session }) => endings.push(use(session)));
      expect(await outlasts(sessions, ref)).toBe(true);
      expect(await sessions.find(id).then((found) => found === ref.deref())).toBe(true);
      await (async () => endings.pop()!())();
      expect(await outlasts(sessions, ref)).toBe(false);
    }
  });

  it("keeps one whose students poll, until they have gone", async () => {
    const sessions = start(db());
    const { ref } = await hold(sessions, async ({ session }) =>
      session.presence.heard([...session.participants.keys()][0]!),
    );
    expect(await outlasts(sessions, ref)).toBe(true);
    wait(MINUTE);
    expect(await outlasts(sessions, ref)).toBe(false);
  });
});

describeOnDatabase("a start", (db) => {
  async function openedAtStart(earlier: LiveSessions) {
    await earlier.close();
    const sessions = new LiveSessions(db());
    onTestFinished(() => sessions.close());
    const find = vi.spyOn(sessions, "find");
    await sessions.resumeInterrupted();
    return { sessions, ids: find.mock.calls.flat().sort() };
  }

  it("opens only games that were lately in play, and an abandoned one has lost no time", async () => {
    const before = start(db());
    const abandoned = await hold(before, (game) => game.launch({ minutes: 40 }));
    wait(5 * 60 * MINUTE);
    const [playing, resumed] = [
      await hold(before, (game) => game.launch()),
      await hold(before, (game) => paused(game).then(() => game.control({ type: "resume" }))),
    ];
    await hold(before, (game) => game.launch({ paused: true }));
    await hold(before, (game) =>
      paused(game).then(() => game.control({ type: "announce", text: "Back at two." })),
    );
    await hold(before, (game) => game.launch().then(() => game.control({ type: "stop" })));
    wait(3 * 60 * MINUTE);

    const first = await openedAtStart(before);
    expect(first.ids).toEqual([playing.id, resumed.id].sort());
    wait(2 * 60 * MINUTE);
    const second = await openedAtStart(first.sessions);
    expect(second.ids).toEqual([]);
    const { table } = (await second.sessions.find(abandoned.id))!.tables[0]!;
    expect(table.clock.bellAt()).toBe(Date.now() + 40 * MINUTE);
  });
});

describeOnServer("sessions in two apps' memory", () => {
  it("leaves the time of a session that it has dropped to the other, and later catches up", async () => {
    const [first, second] = await startPeers();
    const { id, ref } = await hold(first.sessions, paused);
    const mirror = (await second.sessions.find(id))!;
    expect(await second.peers.leads(id)).toBe(false);

    expect(await outlasts(first.sessions, ref)).toBe(false);
    await expect.poll(() => second.peers.leads(id), { timeout: 30_000 }).toBe(true);
    valueOf(await control(mirror, null, nanoid(), { type: "resume" }));
    const again = (await first.sessions.find(id))!;
    expect(again.tables[0]!.table.journal.of(1)).toEqual(mirror.tables[0]!.table.journal.of(1));
  });

  it("knows that someone is watching at the other", async () => {
    const [first, second] = await startPeers();
    const { session } = await TestClass.open(first.db, { sessions: first.sessions });
    wait(2000);
    const [{ awayMs }, since] = [session.audience, Date.now()];
    expect(awayMs).toBe(2000);
    const lookedSince = async () => {
      await second.sessions.find(session.row.id);
      return session.audience.awayMs <= Date.now() - since;
    };
    await expect.poll(lookedSince, { timeout: 30_000 }).toBe(true);
  });
});
