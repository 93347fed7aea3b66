import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { exportSession, importSession } from "@/lib/archive/session-file";
import { homeworkDue } from "@/lib/courses/links/homework-due";
import { handoutsFor } from "@/lib/exports/handouts";
import { questionsFor } from "@/lib/games/case/questions";
import type { State } from "@/lib/games/case/state";
import { findScenario, SCENARIOS } from "@/lib/games/registry";
import type { Case } from "@/lib/cases/case";
import { homeworkScreen } from "@/lib/live/homework-screen";
import { practiseAtHome } from "@/lib/practice/at-home";
import { seatPerson } from "@/lib/sessions/controls";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { launchClass } from "@/lib/sessions/launch/launch-class";
import { agendaOf, partReached } from "@/lib/sessions/lesson/agenda";
import { setHandedOut } from "@/lib/sessions/lesson/handouts";
import { assignmentsOf, takeStep, type HomeworkStep } from "@/lib/sessions/lesson/homework";
import { copyLesson, lessonOf, storeLesson } from "@/lib/sessions/lesson/lesson";
import { hasPrepared, preparedFor } from "@/lib/sessions/lesson/preparation";
import { pairsAgain } from "@/lib/sessions/seating/friction";
import { partnersSoFar } from "@/lib/sessions/seating/past-partners";
import { peopleAt } from "@/lib/sessions/seating/plan";
import { arrive, named, TestCourse } from "../../courses/test-course";
import { asCoached, practise } from "../../practice/learner";
import { describeOnDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";
import { launchPlanned, placesOf, planGame } from "./planning";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
const CASE = "job-offer";
const JOB_OFFER = findScenario(CASE)!.scenario as Case;
const PLAN = { target: 9000, walkAway: 3000, guesses: [null, null] };

describeOnDatabase("a lesson that is planned in advance", (db) => {
  async function planned(scenario = CASE, names = NAMES) {
    const course = await TestCourse.open(db(), names);
    const week = await course.meet();
    const game = await planGame(week, scenario);
    const idOf = (name: string) => named(week, name).id;
    const take = (name: string, step: HomeworkStep) =>
      takeStep(db(), week.session, idOf(name), { scenario, step });
    const roleOf = (name: string) => placesOf(week).roles[idOf(name)]!;
    return {
      ...{ course, week, game, idOf, take, roleOf },
      inRole: (role: number) => names.filter((name) => roleOf(name) === role),
      async screen(name: string) {
        const person = named(week, name);
        const assignments = await assignmentsOf(db(), week.session, person);
        return assignments.map((each) => homeworkScreen(week.session, person, each))[0];
      },
      async prepare(name: string) {
        valueOf(await take(name, { type: "open-brief" }));
        valueOf(await take(name, { type: "act", act: { type: "prepare", ...PLAN } }));
        for (const [question, { right }] of questionsFor(JOB_OFFER, roleOf(name)).entries())
          valueOf(
            await take(name, { type: "act", act: { type: "check", question, option: right[0] } }),
          );
      },
      seatOf(name: string) {
        const { table } = week.session.tableOf(idOf(name))!;
        const [state, index] = [table.match.state as State, table.seatOf(idOf(name))! - 1];
        return { role: state.roles[index], phase: state.phase, ...state.preparations[index]! };
      },
    };
  }

  it("is kept over a restart, and a browser that missed a change cannot undo it", async () => {
    const { week } = await planned();
    const first = lessonOf(week.session.row);
    const second = { ...first, revision: 2, startsAt: "09:00" };
    for (let sent = 1; sent <= 2; sent++) valueOf(await storeLesson(week.session, second));

    expect(await storeLesson(week.session, { ...second, games: [] })).toMatchObject({ ok: false });
    await week.restart();
    expect(lessonOf(week.session.row)).toEqual(second);
  });

  it("sends a student no brief until they open theirs, and then no other", async () => {
    const { take, screen, roleOf } = await planned();
    const briefsIn = async () => {
      const sent = JSON.stringify(await screen("Ada"));
      return JOB_OFFER.roles.map(({ brief }) => sent.includes(JSON.stringify(brief)));
    };

    expect(await briefsIn()).toEqual([false, false]);
    expect(await take("Ada", { type: "act", act: { type: "prepare", ...PLAN } })).toMatchObject({
      ok: false,
    });
    valueOf(await take("Ada", { type: "open-brief" }));
    expect(await briefsIn()).toEqual([0, 1].map((role) => role === roleOf("Ada")));
    expect(await take("Ada", { type: "act", act: { type: "walk-away" } })).toMatchObject({
      ok: false,
    });
  });

  it("carries a plan and a check into the game, and closes the briefs", async () => {
    const { course, week, prepare, take, screen, seatOf, idOf } = await planned();
    const partner = NAMES.find(
      (name) => name !== "Ada" && placesOf(week).at[idOf(name)] === placesOf(week).at[idOf("Ada")],
    )!;
    const [lone, idle] = NAMES.filter((name) => !["Ada", partner].includes(name)) as [
      string,
      string,
    ];
    const due = async (name: string) => homeworkDue(course, await course.student(name));
    for (const name of ["Ada", partner, lone]) await prepare(name);

    expect(["Ada", idle].map((name) => hasPrepared(week.session.row, named(week, name)))).toEqual([
      true,
      false,
    ]);
    expect([await due("Ada"), await due(idle)]).toMatchObject([[], [{ games: [JOB_OFFER.title] }]]);
    await arrive(week);
    valueOf(await launchPlanned(week));
    await week.restart();

    expect(seatOf("Ada")).toMatchObject({ phase: "bargaining", plan: PLAN });
    expect(week.session.tableOf(idOf("Ada"))!.table.clock.shownBell()).toHaveProperty("endsAt");
    expect(seatOf(lone)).toMatchObject({ phase: "preparing", plan: PLAN });
    expect(seatOf(lone).checks.map(({ right }) => right)).toEqual([true, true, true]);
    expect(seatOf(idle).plan).toBeNull();
    expect([await screen(idle), await due(idle)]).toEqual([undefined, []]);
    expect(await take(idle, { type: "open-brief" })).toMatchObject({ ok: false });
  });

  it("keeps a role that was read, whatever a stale page launches", async () => {
    const { week, take, inRole, idOf, seatOf } = await planned();
    const readers = inRole(0);
    for (const name of readers) valueOf(await take(name, { type: "open-brief" }));
    const order = [...readers, ...inRole(1)].map(idOf);
    await arrive(week);
    valueOf(
      await launchClass(week.session, {
        ...{
          number: 1,
          game: CASE,
          options: {},
          pace: "standard",
          minutes: null,
          bots: "mixed",
          size: null,
        },
        tables: [0, 1, 2].map((at) => ({
          number: at + 1,
          people: order.slice(2 * at, 2 * at + 2),
        })),
        roles: Object.fromEntries(order.map((id, at) => [id, at % 2])),
      }),
    );

    expect(readers.map((name) => seatOf(name).role)).toEqual([0, 0, 0]);
    expect(week.session.tables.map(({ table }) => table.people.length)).toEqual([2, 2, 2]);
  });

  it("gives a latecomer only a seat in the role that they read", async () => {
    const { week, take, inRole, idOf, seatOf } = await planned();
    const [[first, second], [other]] = [inRole(0), inRole(1)] as [[string, string], [string]];
    for (const name of [first, second, other]) valueOf(await take(name, { type: "open-brief" }));
    await arrive(week, [first]);
    valueOf(await launchPlanned(week));
    await arrive(week, [second, other]);
    const tableId = week.session.tables[0]!.table.id;

    expect(await seatPerson(week.session, idOf(second), null, "a")).toMatchObject({ ok: false });
    expect(await seatPerson(week.session, idOf(second), tableId, "b", 2)).toMatchObject({
      ok: false,
    });
    valueOf(await seatPerson(week.session, idOf(other), null, "c"));
    expect(seatOf(other).role).toBe(1);
  });

  it("marks a game's check on the server, and counts a practice only at its end", async () => {
    const { week, take, screen } = await planned("office-gossip");
    const { questions } = findScenario("office-gossip")!.game.primer!;
    valueOf(await take("Bo", { type: "answer", question: 0, option: 0 }));
    valueOf(
      await practiseAtHome(db(), week.session, named(week, "Bo"), {
        game: "office-gossip",
        moves: [],
      }),
    );

    expect(await screen("Bo")).toMatchObject({ done: false, practised: false });
    expect((await screen("Bo"))!.questions.map(({ tried, right }) => [tried, right])).toEqual([
      [[0], false],
      [[], false],
      [[], false],
    ]);
    for (const [question, { right }] of questions.entries())
      valueOf(await take("Bo", { type: "answer", question, option: right[0]! }));
    const { moves } = practise(findScenario("office-gossip")!.game, asCoached);
    valueOf(
      await practiseAtHome(db(), week.session, named(week, "Bo"), { game: "office-gossip", moves }),
    );
    expect(await screen("Bo")).toMatchObject({ done: true, practised: true });
    expect(await take("Bo", { type: "answer", question: 0, option: 9 })).toMatchObject({
      ok: false,
    });
  });

  it("seats someone who joins the list late, and moves nobody for them", async () => {
    const { course, week, take, idOf } = await planned();
    const before = placesOf(week);
    await course.enrol(["Gus", "Hal"]);
    valueOf(await take("Gus", { type: "open-brief" }));
    const after = placesOf(week);

    expect(after).toMatchObject(before);
    expect(["Gus", "Hal"].map((name) => after.at[idOf(name)])).toEqual([4, 4]);
    expect(after.roles[idOf("Gus")]).toBe(preparedFor(named(week, "Gus"), CASE).role!.index);
  });

  it("hands briefs out as files, which fixes the roles until they are taken back", async () => {
    const { week, game, take, roleOf, screen } = await planned(CASE, ["=Ada", "Bo"]);
    valueOf(await take("Bo", { type: "open-brief" }));
    valueOf(await setHandedOut(week.session, game.id, true));
    const worker = { handout: async (handout: unknown) => Buffer.from(JSON.stringify(handout)) };
    const files = unzipSync((await handoutsFor(worker, week.session, game.id))!.body);
    const text = (name: string) => Buffer.from(files[name]!).toString();
    const rows = parse<Record<string, string>>(text("who-gets-which.csv"), {
      columns: true,
      bom: true,
    });
    const fixed = () =>
      ["=Ada", "Bo"].map((name) => preparedFor(named(week, name), CASE).role !== null);

    expect(rows.map(({ name }) => name)).toEqual(["'=Ada", "Bo"]);
    expect(
      JOB_OFFER.roles.map(({ brief }) => text(rows[1]!.file!).includes(JSON.stringify(brief))),
    ).toEqual([0, 1].map((role) => role === roleOf("Bo")));
    expect([fixed(), (await screen("=Ada"))!.brief]).toEqual([[true, true], "sealed"]);
    valueOf(await setHandedOut(week.session, game.id, false));
    expect(fixed()).toEqual([false, true]);
  });

  it("keeps a seat and what was prepared with the name, when the wrong person picked it", async () => {
    const { week, prepare, idOf } = await planned();
    await prepare("Ada");
    const placeOf = (name: string) => [
      placesOf(week).at[idOf(name)],
      placesOf(week).roles[idOf(name)],
      preparedFor(named(week, name), CASE).done,
    ];
    const before = NAMES.map(placeOf);
    const [wrong] = await arrive(week, ["Ada"]);
    valueOf(await changePerson(week.session, wrong!, { type: "identify", as: "Bo" }));

    expect(idOf("Bo")).toBe(wrong);
    expect(NAMES.map(placeOf)).toEqual(before);
  });

  it("travels in a session file, is copied without its tables, and forgets an erased person", async () => {
    const { course, week, prepare, idOf } = await planned();
    await prepare("Ada");
    const file = valueOf(await exportSession(db(), week.session.row.id));
    const id = valueOf(
      await importSession(
        db(),
        week.session.row.instructorId,
        (async function* () {
          yield file;
        })(),
      ),
    );
    const imported = new TestClass(db(), course.sessions, (await course.sessions.find(id))!);
    const byName = (meeting: TestClass) =>
      NAMES.map((name) => {
        const person = named(meeting, name);
        const { at, roles } = lessonOf(meeting.session.row).games[0]!.tables!;
        return [at[person.id], roles[person.id], person.preparation];
      });
    expect(byName(imported)).toEqual(byName(week));

    const copy = await course.meet();
    await copyLesson(week.session, copy.session);
    expect(lessonOf(copy.session.row).games).toMatchObject([
      { game: CASE, debrief: 20, tables: null, homework: false },
    ]);

    const ada = idOf("Ada");
    valueOf(await changePerson(week.session, ada, { type: "erase" }));
    expect((await db().participant.findUniqueOrThrow({ where: { id: ada } })).preparation).toEqual(
      {},
    );
    expect(placesOf(week).at).not.toHaveProperty(ada);
  });

  it("finds partners who are new to the whole course, whether a week was played or only planned", async () => {
    const { course, week } = await planned();
    await arrive(week);
    valueOf(await launchPlanned(week));
    const weeks = [week];
    for (let count = 2; count <= 3; count++) {
      const next = await course.meet();
      const met = await partnersSoFar(db(), next.session);
      await planGame(next, CASE, {}, met);
      const tables = peopleAt(placesOf(next).at).map((ids) =>
        ids.map((id) => ({ id, group: null, sitsAt: null })),
      );
      expect([met.length, pairsAgain(tables, met)]).toEqual([3 * weeks.length, []]);
      weeks.push(next);
    }
    const pairs = weeks.flatMap((each) =>
      peopleAt(placesOf(each).at).map((ids) => ids.map(each.session.nameOf).sort().join()),
    );

    expect(new Set(pairs).size).toBe(9);
  });

  it("gives each part its time, and knows which the class has reached", async () => {
    const { week } = await planned();
    await planGame(week, "roaster", { homework: false, briefing: 0 });
    const lesson = { ...lessonOf(week.session.row), startsAt: "23:30" };
    const games = lesson.games.map((game) => ({
      ...game,
      settings: { ...game.settings, minutes: "15" },
    }));
    const agenda = agendaOf({ ...lesson, games }, (id) => findScenario(id)?.game.about, [
      "promotion",
      CASE,
    ]);

    expect(
      agenda.items.flatMap(({ briefing, play, debrief }) => [briefing.at, play.at, debrief.at]),
    ).toEqual(["23:30", "23:35", "23:50", "00:10", "00:10", "00:35"]);
    expect(agenda.end).toEqual({ at: "00:55", minutes: 85 });
    expect([1, 2].map((activity) => partReached(agenda, activity, false)?.at)).toEqual([
      undefined,
      "23:50",
    ]);
  });
});

describe.each(SCENARIOS)("the homework for $id", ({ game }) => {
  it("has rules, and either a brief or questions whose hints name one of the rules", () => {
    const { rules, questions } = game.primer!;

    expect(questions.length > 0).toBe(!game.preparing);
    for (const { hint, options, right } of questions) {
      expect(rules.map(({ title }) => title)).toContain(/“(.+)”/.exec(hint)![1]);
      expect(options[right[0]!]).toBeDefined();
    }
  });
});
