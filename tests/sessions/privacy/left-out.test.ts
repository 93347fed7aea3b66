import { expect, test } from "vitest";
import { Recipient } from "@/lib/analysis/personal/recipient";
import { participationCsv } from "@/lib/exports/data/participation";
import { consoleSource } from "@/lib/live/console/console-source";
import { needsOf } from "@/lib/live/console/needs";
import { projectorSource } from "@/lib/live/projector-source";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { answerCheck, answersIn, checkFor, setCheck } from "@/lib/sessions/launch/ready-check";
import { listSessions } from "@/lib/sessions/listing";
import { countConsent } from "@/lib/sessions/privacy/consent";
import { describeOnDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";

describeOnDatabase("someone who is removed or erased", (db) => {
  test.each(["remove", "erase"] as const)("is in no list or count, after %s", async (type) => {
    const game = await TestClass.open(db(), { people: 6 });
    const { session } = game;
    const [gone, ...staying] = [...session.participants.keys()] as [string, string, ...string[]];
    await setCheck(session, { about: "ready", open: true });
    await setCheck(session, { about: "table", open: true });
    for (const id of [gone, ...staying]) {
      await answerCheck(session, id, { about: "ready" });
      await answerCheck(session, id, { about: "table", number: 3 });
    }
    valueOf(await changePerson(session, gone, { type }));

    expect(await listSessions(db(), session.row.instructorId)).toMatchObject([{ people: 5 }]);
    expect(projectorSource(session).screen().names).toHaveLength(5);
    expect(countConsent(session).unanswered).toBe(5);
    expect(checkFor(session, staying[0])?.table).toEqual({ number: 3, others: 4 });
    const { ready, sitsAt } = answersIn(session);
    for (const answers of [ready!, sitsAt!])
      expect(new Set(Object.keys(answers))).toEqual(new Set(staying));
    const csv = participationCsv(session.participants.values(), []).toString();
    expect(csv.trim().split("\n")).toHaveLength(1 + 5);
    // The instructor can readmit someone who was only removed, so the console still lists them.
    const listed = JSON.stringify(consoleSource(session, { secretsFrom: 0 }).screen());
    expect(listed.includes(gone)).toBe(type === "remove");

    valueOf(await game.launch({ seating: [staying] }));
    expect(JSON.stringify(needsOf(session))).not.toContain(gone);
    valueOf(await changePerson(session, staying[0], { type }));
    await game.control({ type: "stop" });
    const activity = (await game.sessions.activity(session, 1))!;
    expect(Recipient.allIn(db(), session, activity)).toHaveLength(4);
  });
});
