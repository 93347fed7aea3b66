import { nanoid } from "nanoid";
import { expect, it, onTestFinished } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { seededRandom } from "@/lib/engine/random";
import { control } from "@/lib/sessions/controls";
import { listSessions } from "@/lib/sessions/listing";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { launchLiveSample, startSampleClass, takeSampleSeat } from "@/lib/sessions/sample-class";
import { describeOnDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";

describeOnDatabase("the sample class", (db) => {
  it("is stored as finished games, whose findings outlast a seat taken in the next", async () => {
    const { id } = await db().instructor.create({ data: { email: "sample@example.edu" } });
    const sessions = new LiveSessions(db(), seededRandom(1));
    const afresh = new LiveSessions(db());
    onTestFinished(async () => void (await Promise.all([sessions.close(), afresh.close()])));
    const session = await startSampleClass(sessions, id);
    expect(await listSessions(db(), id)).toMatchObject([{ simulated: true, unfinished: false }]);

    const stored = (await afresh.find(session.row.id))!;
    const screenOf = async (number: number) =>
      new Debrief(session, (await sessions.activity(session, number))!).screen(null);
    const screen = await screenOf(1);
    expect(new Debrief(stored, (await afresh.activity(stored, 1))!).screen(null)).toEqual(screen);
    expect(screen.tables.map(({ status }) => status)).toEqual(Array(6).fill("finished"));
    expect(screen.findings.length).toBeGreaterThan(2);
    for (const { table } of stored.tables) {
      const times = table.log.gameEvents.map(({ at }) => at!);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(times.at(-1)).toBeLessThanOrEqual(Date.now());
      expect(times.at(-1)! - times[0]!).toBeGreaterThan(60_000);
    }

    valueOf(await launchLiveSample(session, 2));
    valueOf(await launchLiveSample(session, 2));
    valueOf(await takeSampleSeat(session, "secret", session.tables[0]!.table.id, nanoid()));
    await control(session, null, nanoid(), { type: "stop" });
    expect(session.activity!.number).toBe(2);
    expect(await screenOf(1)).toEqual(screen);
    expect(JSON.stringify(await screenOf(2))).not.toContain("0 of 0");
  }, 60_000);

  it("does not take over a real class", async () => {
    const { session } = await TestClass.open(db());
    expect(await launchLiveSample(session, 1)).toMatchObject({ ok: false });
  });
});
