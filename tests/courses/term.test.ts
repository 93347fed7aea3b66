import { nanoid } from "nanoid";
import { expect, onTestFinished, test, vi } from "vitest";
import { lookBack } from "@/lib/analysis/personal/look-back";
import { playedBy, releasedTo, setReleased } from "@/lib/analysis/personal/recipient";
import { makeBackup } from "@/lib/archive/backup";
import { sessionsOf } from "@/lib/courses/course";
import { correctAttendance } from "@/lib/courses/term/attendance";
import { pathOf } from "@/lib/courses/term/path";
import { reputationOf } from "@/lib/courses/term/reputation";
import { resultInFull } from "@/lib/courses/term/result-words";
import { termOf } from "@/lib/courses/term/term";
import type { Act } from "@/lib/games/case/acts";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";
import { worthAt } from "@/lib/games/case/report/account";
import { participantOf, pickName } from "@/lib/sessions/joining/join";
import { leave } from "@/lib/sessions/joining/leave";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { erasePerson } from "@/lib/sessions/privacy/erase";
import { setMarksReturned, setReflection } from "@/lib/sessions/reflection/assignment";
import { giveFeedback } from "@/lib/sessions/reflection/marking";
import { reveal } from "@/lib/sessions/reveal";
import { playersAt } from "@/lib/sessions/survey/ratings";
import { respond } from "@/lib/sessions/survey/responses";
import { restoreBytes } from "../archive/files";
import { describeOnDatabase } from "../support/database/databases";
import { jump } from "../support/time";
import { valueOf, type TestClass } from "../tables/test-class";
import { arrive, named, TestCourse } from "./test-course";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];
const DAY = 24 * 60 * 60_000;
const scenario = BUILT_IN_CASES["job-offer"];
const termsAt = (level: number) => ({ deal: scenario.issues!.map(() => level) });

/** The first of each pair has the first role. */
async function bargain(week: TestClass, pairs: string[][]) {
  await arrive(week, pairs.flat());
  const seating = pairs.map((pair) => pair.map((name) => named(week, name).id));
  const roles = Object.fromEntries(seating.map(([id]) => [id, 0]));
  const options = { preparation: 0 };
  valueOf(await week.launch({ game: "job-offer", options, minutes: 30, seating, roles }));
}

async function act(week: TestClass, name: string, move: Act) {
  const { id } = named(week, name);
  const request = { type: "move", move: { type: "act", act: move } } as const;
  valueOf(await week.session.tableOf(id)!.request(id, nanoid(), request));
}

const revealed = async ({ sessions, session }: TestClass) =>
  valueOf(await reveal(sessions, session, 1, nanoid()));

describeOnDatabase("the term", (db) => {
  const cellsOf = async (course: TestCourse, at = 0) => {
    const { rows } = await termOf(db(), course.sessions, course.id);
    return Object.fromEntries(rows.map(({ student, cells }) => [student.name, cells[at]]));
  };

  test("a result is set against the same role, and only after the reveal", async () => {
    const course = await TestCourse.open(db(), NAMES);
    const week = await course.meet();
    const pairs = [NAMES.slice(0, 2), NAMES.slice(2, 4), NAMES.slice(4, 6)];
    await bargain(week, pairs);
    for (const [level, [first, second]] of pairs.entries()) {
      await act(week, first!, { type: "propose", terms: termsAt(level), warned: true });
      await act(week, second!, { type: "sign", offer: 1, warned: true });
    }
    expect((await cellsOf(course)).Ada!.results).toEqual([]);
    await revealed(week);

    const [own, ...others] = [0, 1, 2].map((level) => worthAt(scenario, 0, termsAt(level)));
    const mean = (others[0]! + others[1]!) / 2;
    const beaten = others.filter((each) => each < own!).length / 2;
    const { Ada, Gus } = await cellsOf(course);
    expect(Ada!.results).toMatchObject([
      { score: { value: own }, others: { count: 2, mean, beaten } },
    ]);
    expect(resultInFull(Ada!.results[0]!)).toContain("The 2 others in that role averaged");
    expect(Gus).toMatchObject({ attended: false, results: [] });
  });

  test("a bargain's turning points are the opening and each side's largest move", async () => {
    const week = await (await TestCourse.open(db(), NAMES)).meet();
    await bargain(week, [["Ada", "Bo"]]);
    const worth = (level: number) => worthAt(scenario, 0, termsAt(level));
    const [best, middle, worst] = [0, 1, 2].sort((a, b) => worth(b) - worth(a));
    const offers = [
      ["Ada", best],
      ["Bo", worst],
      ["Ada", middle],
    ] as const;
    for (const [name, level] of offers)
      await act(week, name, { type: "propose", terms: termsAt(level!), warned: true });
    const played = () => playedBy(db(), week.sessions, week.session, named(week, "Ada").id);
    await week.control({ type: "stop" });
    expect(await played()).toEqual([]);
    await revealed(week);
    const concession = (worth(best!) - worth(middle!)).toLocaleString("en-GB");
    expect((await played()).map(lookBack)[0]!.turningPoints).toEqual([
      { when: "Offer 1", text: expect.stringContaining("Your side opened") },
      { when: "Offer 3", text: `Your side made its largest concession, of ${concession}.` },
    ]);
  });

  test("attendance is who was there on the day, unless the instructor corrects it", async () => {
    const course = await TestCourse.open(db(), NAMES);
    const week = await course.meet({ date: "2020-01-01" });
    const { session } = week;
    await course.meet({ date: "2099-01-01" });
    await bargain(week, [["Ada", "Bo"]]);
    await arrive(week, ["Cy"]);
    await week.control({ type: "stop" });
    await leave(session, named(week, "Ada"));
    jump(7 * DAY);
    await arrive(week, ["Di"]);
    await course.enrol(["Late"]);
    // Whoever has a report cannot be picked, with this code or any other.
    expect(await pickName(session, named(week, "Ada").id, nanoid())).toMatchObject({ ok: false });

    const correct = (name: string, attended: boolean, courseId = course.id) =>
      correctAttendance(course.sessions, courseId, {
        session: session.row.id,
        person: named(week, name).id,
        attended,
      });
    await correct("Bo", false);
    await correct("Ed", true);
    await correct("Cy", false);
    await correct("Cy", true);
    expect(await correct("Flo", true, "another")).toMatchObject({ ok: false });
    expect(await cellsOf(course)).toMatchObject({
      Ada: { attended: true },
      Bo: { attended: false, corrected: true },
      Cy: { attended: true, corrected: false },
      Di: { attended: false },
      Ed: { attended: true, corrected: true },
      Flo: { attended: false },
      Late: null,
    });
    const { sessions } = await termOf(db(), course.sessions, course.id);
    expect(sessions.map(({ held }) => held)).toEqual([true, false]);
  });

  test("it opens no session, and reads a game again only when its log has grown", async () => {
    const course = await TestCourse.open(db(), NAMES);
    const [first, second] = [await course.meet(), await course.meet()];
    await bargain(first, [["Ada", "Bo"]]);
    await act(first, "Ada", { type: "propose", terms: termsAt(0), warned: true });
    await act(first, "Bo", { type: "sign", offer: 1, warned: true });
    await bargain(second, [["Cy", "Di"]]);

    const sessions = new LiveSessions(db());
    onTestFinished(() => sessions.close());
    const [find, peek] = [vi.spyOn(sessions, "find"), vi.spyOn(sessions, "peek")];
    const term = () => termOf(db(), sessions, course.id);
    expect(await term()).toEqual(await termOf(db(), course.sessions, course.id));
    const ada = await course.student("Ada");
    const path = await pathOf(db(), sessions, ada);
    expect(path.map(({ attended }) => attended).sort()).toEqual([false, true]);
    await reputationOf(db(), sessions, ada.id, [first.session.row.id, second.session.row.id]);
    expect(peek).toHaveBeenCalledTimes(2);

    await revealed(first);
    expect((await term()).rows[0]!.cells.flatMap((cell) => cell!.results)).toHaveLength(1);
    expect(peek).toHaveBeenCalledTimes(3);
    expect(find).not.toHaveBeenCalled();
  });

  test("a student's path has their mark only once it is given back", async () => {
    const course = await TestCourse.open(db(), NAMES);
    const week = await course.meet();
    const when = { type: "in-class", minutes: 5 } as const;
    await setReflection(db(), week.session, { question: "Why?", outOf: 20, when });
    await giveFeedback(db(), week.session, { person: named(week, "Ada").id, mark: 17 });
    const path = async () => pathOf(db(), course.sessions, await course.student("Ada"));
    expect(await path()).toMatchObject([
      { attended: null, toWrite: expect.any(String), reflection: null },
    ]);
    await setMarksReturned(week.session, true);
    expect(await path()).toMatchObject([{ toWrite: null, reflection: "Reflection: 17 out of 20" }]);
  });
});

describeOnDatabase("a reputation", (db) => {
  async function rateAda(week: TestClass, rater: string, score: 1 | 2 | 3 | 4 | 5) {
    jump(1000);
    const { session, table } = week;
    const activity = (await week.sessions.activity(session, 1))!;
    const player = playersAt(table).findIndex(({ id }) => id === named(week, "Ada").id);
    const ratings = [{ player, influence: score, respect: 5 as const, trust: 1 as const }];
    const respondent = { session, activity, table: 1, personId: named(week, rater).id };
    valueOf(await respond(respondent, { ratings, answers: [] }));
  }

  async function pairUp(course: TestCourse, partner: string, score: 1 | 2 | 3 | 4 | 5) {
    jump(DAY);
    const week = await course.meet({ title: partner });
    await bargain(week, [["Ada", partner]]);
    await week.control({ type: "stop" });
    await revealed(week);
    await rateAda(week, partner, score);
    await setReleased(week.session, 1, true);
    return week;
  }

  async function seenBy(course: TestCourse) {
    const ada = await course.student("Ada");
    const ids = (await pathOf(db(), course.sessions, ada)).map(({ session }) => session);
    return (await reputationOf(db(), course.sessions, ada.id, ids)).map(
      ({ raters, readings: { influence, respect } }) =>
        `${raters}: ${influence.reading}, ${respect.reading}`,
    );
  }

  test("pairs are pooled by three different raters, and one more changes nothing", async () => {
    const course = await TestCourse.open(db(), NAMES);
    const first = await pairUp(course, "Bo", 1);
    await pairUp(course, "Bo", 3);
    const third = await pairUp(course, "Cy", 2);
    expect(await seenBy(course)).toEqual([]);
    await pairUp(course, "Di", 5);
    const pooled = ["3: 3.0, 4.5 or more"];
    expect(await Promise.all([seenBy(course), seenBy(course)])).toEqual([pooled, pooled]);

    await pairUp(course, "Ed", 1);
    await erasePerson(third.session, named(third, "Cy").id);
    expect(await seenBy(course)).toEqual(pooled);
    // What is left of that pool is never averaged again with the new rater.
    await erasePerson(first.session, named(first, "Ada").id);
    expect(await seenBy(course)).toEqual([]);
    const where = { student: { courseId: course.id } };
    expect(await db().pooledRatings.findMany({ where })).toMatchObject([{ means: null }]);
  });

  test("a pool and a mark come through a backup, and the pool's ratings are not used again", async () => {
    const course = await TestCourse.open(db(), NAMES);
    for (const partner of ["Bo", "Cy"]) await pairUp(course, partner, 2);
    const last = await pairUp(course, "Di", 5);
    await seenBy(course);
    await db().reflection.create({
      data: { participantId: named(last, "Ada").id, text: "Mine", mark: 7.5 },
    });
    const stored = () =>
      Promise.all([
        db().pooledRatings.findMany({ orderBy: { studentId: "asc" } }),
        db().reflection.findMany({ orderBy: { id: "asc" } }),
      ]);
    const before = await stored();
    valueOf(await restoreBytes(db(), valueOf(await makeBackup(db()))));
    expect(await stored()).toEqual(before);

    // As when these sessions are moved to another course.
    await pairUp(course, "Ed", 1);
    const { id } = await course.student("Ada");
    await db().student.update({ where: { id }, data: { name: "Ada before" } });
    const anew = await db().student.create({ data: { courseId: course.id, name: "Ada" } });
    for (const session of await sessionsOf(db(), course.id)) {
      const live = (await course.sessions.find(session.id))!;
      await live.updateParticipant(participantOf(live, id)!.id, {
        student: { connect: { id: anew.id } },
      });
    }
    expect(await seenBy(course)).toEqual([]);
  });

  test("a larger table gives its report's own average, once that is released", async () => {
    const course = await TestCourse.open(db(), NAMES.slice(0, 5));
    const week = await course.meet();
    await arrive(week);
    valueOf(await week.launch());
    await week.control({ type: "stop" });
    for (const name of ["Bo", "Cy", "Di"]) await rateAda(week, name, 2);
    expect(await seenBy(course)).toEqual([]);
    await setReleased(week.session, 1, true);
    expect(await seenBy(course)).toEqual(["3: 2.0, 4.5 or more"]);

    await rateAda(week, "Ed", 5);
    const [report] = await releasedTo(db(), week.sessions, week.session, named(week, "Ada").id);
    expect((await report!.report()).ratings.shown[0]!.reading).toBe("2.0");
    expect(await seenBy(course)).toEqual(["3: 2.0, 4.5 or more"]);
  });
});
