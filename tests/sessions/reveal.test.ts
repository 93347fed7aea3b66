// A case in a real session: its clock, what the instructor is told, and the reveal.

import { unzipSync } from "fflate";
import { nanoid } from "nanoid";
import { expect, test, vi } from "vitest";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { Recipient } from "@/lib/analysis/personal/recipient";
import { exportSession } from "@/lib/archive/session-file";
import { seededRandom } from "@/lib/engine/random";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import type { Act } from "@/lib/games/case/acts";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";
import { consoleSource } from "@/lib/live/console/console-source";
import { needsOf } from "@/lib/live/console/needs";
import { FrameMaker } from "@/lib/live/frames";
import { studentSource } from "@/lib/live/student-source";
import { reveal } from "@/lib/sessions/reveal";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import { Scheduler } from "@/lib/tables/time/scheduler";
import { importBytes } from "../archive/files";
import { withOtherSecrets } from "../games/case/kit";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";

const scenario = BUILT_IN_CASES["job-offer"];
const terms = { deal: scenario.issues!.map(() => 1) };
const MINUTE = 60_000;

describeOnDatabase("a case", (db) => {
  /** Two pairs. The first seat of each has the first role. */
  async function launched(preparation = 0) {
    const made = await TestClass.open(db(), { people: 4 });
    const [a, b, c, d] = [...made.session.participants.keys()] as [string, string, string, string];
    const seating = [
      [a, b],
      [c, d],
    ];
    const roles = { [a]: 0, [c]: 0 };
    const options = { preparation };
    valueOf(await made.launch({ game: "job-offer", options, minutes: 30, seating, roles }));
    expect(made.personAt(1)).toBe(a);
    return made;
  }

  const act = async (made: TestClass, seat: number, move: Act) =>
    valueOf(await made.request(seat, { type: "move", move: { type: "act", act: move } }));

  /** The first pair has a deal, and the second is still bargaining. */
  async function halfDone() {
    const made = await launched();
    await act(made, 2, { type: "prepare", target: 7777, walkAway: 1, guesses: [0, null] });
    await act(made, 1, { type: "propose", terms, warned: true });
    await act(made, 2, { type: "sign", offer: 1, warned: true });
    return made;
  }

  const revealFirst = ({ sessions, session }: TestClass) => reveal(sessions, session, 1, nanoid());
  const firstActivity = async ({ sessions, session }: TestClass) =>
    (await findActivity(sessions, session, 1))!;
  const scoresIn = async (made: TestClass) =>
    (await firstActivity(made)).tables.map(({ game, match }) => game.outcome(match.state)?.scores);

  /** All that a student in the first role, or the room, can be shown. */
  async function allThatIsShown(made: TestClass) {
    await made.restart();
    const { session } = made;
    const activity = await firstActivity(made);
    const debrief = new Debrief(session, activity);
    const file = async (format: "slides" | "zip") =>
      Buffer.from(await makeDocument(format, structuredClone(exportDataOf(debrief, "names"))));
    const recipients = Recipient.allIn(db(), session, activity);
    return {
      student: new FrameMaker(studentSource(session, made.personAt(1))).next(),
      console: new FrameMaker(consoleSource(session, { table: 1 })).next(),
      debrief: [null, ...activity.tables].map((table) => debrief.screen(table)),
      slides: `${await file("slides")}`,
      files: Object.values(unzipSync(await file("zip"))).map((each) => `${Buffer.from(each)}`),
      reports: await Promise.all(recipients.map((each) => each.preview())),
    };
  }

  test("nothing that is shown depends on another role's secrets, until the reveal", async () => {
    const made = await halfDone();
    const other = withOtherSecrets(scenario, 0, seededRandom(1));
    const twins = async () => {
      const shown = [];
      for (const each of [scenario, other]) {
        const where = { id: made.session.activity!.id };
        await db().activity.update({ where, data: { scenario: each as object } });
        shown.push(await allThatIsShown(made));
      }
      return shown as [(typeof shown)[0], (typeof shown)[0]];
    };

    const [real, twin] = await twins();
    expect(twin).toEqual(real);
    expect(JSON.stringify(real)).not.toMatch(/7,?777\b/);
    expect(JSON.stringify(real.student)).toContain(JSON.stringify(scenario.roles[0]!.brief));

    valueOf(await revealFirst(made));
    const [revealed, revealedTwin] = await twins();
    for (const key of Object.keys(real) as (keyof typeof real)[])
      expect(revealedTwin[key], key).not.toEqual(revealed[key]);
    const told = JSON.stringify([revealed.student, revealed.console, revealed.reports]);
    expect(told).not.toContain(scenario.teachingNote!.slice(0, 40));
  });

  test("the reveal stops those who are still bargaining, and is logged once", async () => {
    const made = await halfDone();
    expect(await scoresIn(made)).toEqual([undefined, undefined]);
    valueOf(await revealFirst(made));
    valueOf(await revealFirst(made));
    await made.restart();
    expect(made.session.tables.map(({ table }) => table.status)).toEqual(["finished", "stopped"]);
    expect(await scoresIn(made)).toEqual([[expect.any(Number), expect.any(Number)], undefined]);
    expect(made.lines(1).filter((line) => line.includes("revealed"))).toHaveLength(1);
  });

  test("a later launch neither reveals a case nor keeps it from being revealed", async () => {
    const made = await halfDone();
    valueOf(await made.launch());
    expect(await scoresIn(made)).toEqual([undefined, undefined]);
    valueOf(await revealFirst(made));
    expect((await scoresIn(made))[0]).toHaveLength(2);
    expect(made.table.status).toBe("playing");
    for (const number of [2, 3])
      expect(await reveal(made.sessions, made.session, number, nanoid())).toMatchObject({
        reason: "That game has nothing to reveal.",
      });
  });

  test("a session file carries a case whole, and it can be revealed where it arrives", async () => {
    const made = await halfDone();
    const file = valueOf(await exportSession(db(), made.session.row.id));
    const { state } = made.table.match;
    made.session = (await made.sessions.find(valueOf(await importBytes(db(), file))))!;
    expect(made.table.match.state).toEqual(state);
    valueOf(await revealFirst(made));
    expect((await scoresIn(made))[0]).toHaveLength(2);
  });

  test("the clock starts when the bargaining does, with any time that was added", async () => {
    const made = await launched(10);
    valueOf(await made.control({ type: "add-time", to: "clock", minutes: 5 }));
    expect(made.table.clock.shownBell()).toMatchObject({ leftMs: 35 * MINUTE });
    vi.setSystemTime(Date.now() + 9 * MINUTE);
    valueOf(await made.expire());
    await made.restart();
    expect(made.table.clock.bellAt()).toBe(Date.now() + 35 * MINUTE);
  });

  test("twenty minutes of talk, with phones asleep, trouble nobody", async () => {
    const made = await launched();
    for (const minutes of [10, 10]) {
      vi.setSystemTime(Date.now() + minutes * MINUTE);
      await signOfLife(made.session, made.personAt(1), false);
    }
    expect(needsOf(made.session)).toEqual([]);
    expect(made.table.botAt(2)).toBeNull();
    const next = new Scheduler(made.table, seededRandom(1)).next(Date.now());
    expect(next?.body).toEqual({ type: "last-round" });

    await act(made, 1, { type: "propose", terms, warned: true });
    expect(needsOf(made.session)).toMatchObject([{ kind: "gone", table: 1, seat: 2 }]);
  });

  test("a stand-in signs nothing, and the instructor is told", async () => {
    const made = await launched();
    await act(made, 1, { type: "propose", terms, warned: true });
    valueOf(await made.running.submit(nanoid(), "instructor", { type: "seat-bot", seat: 2 }));
    expect(new Scheduler(made.table, seededRandom(1)).next(Date.now())?.by).toBe("timeout");
    expect(await made.control({ type: "answer-for", seat: 2 })).toMatchObject({ ok: false });
    expect(needsOf(made.session)).toContainEqual({ kind: "stand-in", table: 1, seat: 2 });
  });

  test("two roles make no alliances", async () => {
    const act = { type: "propose" as const, to: [2], secret: false };
    expect(await (await launched()).request(1, { type: "alliance", act })).toMatchObject({
      reason: "This game has no alliances.",
    });
  });
});
