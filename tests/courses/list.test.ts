import { nanoid } from "nanoid";
import { expect, it, vi } from "vitest";
import { deleteCourse } from "@/lib/courses/delete";
import { askConsentInCourse, changeInCourse } from "@/lib/courses/in-class";
import { listed } from "@/lib/courses/list/entry";
import { importList, listSchema, type List } from "@/lib/courses/list/import";
import { saveStudent, setDropped } from "@/lib/courses/list/students";
import { tieWalkIns, untie, walkInsOf } from "@/lib/courses/list/walk-ins";
import { duplicateInto, label } from "@/lib/courses/placing";
import { addSeries } from "@/lib/courses/schedule";
import { sessionsOf } from "@/lib/courses/course";
import { dayOf } from "@/lib/engine/dates";
import { freeName } from "@/lib/sessions/joining/identity";
import { joinAsStudent } from "@/lib/sessions/joining/join";
import { listSessions } from "@/lib/sessions/listing";
import type { LiveSession } from "@/lib/sessions/live-session";
import { importRoster } from "@/lib/sessions/roster/import";
import { studentsIn } from "@/lib/sessions/roster/people";
import { readText } from "@/lib/sessions/roster/read";
import { describeOnDatabase, describeOnEachDatabase } from "../support/database/databases";
import { refusal } from "../support/refusal";
import { TestClass, valueOf } from "../tables/test-class";
import { arrive, named, TestCourse } from "./test-course";

const CANVAS = "Student,ID,SIS User ID,Section";
const FOUR = ["Ada", "Bo", "Cy", "Di"];

function bring(course: TestCourse, lines: string[], options: Partial<List> = {}) {
  const { people } = valueOf(studentsIn(valueOf(readText(lines.join("\n")))));
  return importList(course, course.id, listSchema.parse({ people, replace: false, ...options }));
}

const namesIn = ({ session }: { session: LiveSession }) =>
  [...session.participants.values()].map(({ name }) => name).sort();

async function edit(course: TestCourse, name: string, change: object) {
  return saveStudent(course, course.id, { ...omitDropped(await course.student(name)), ...change });
}

function omitDropped(student: Parameters<typeof listed>[0]) {
  const { dropped, ...entry } = listed(student);
  return entry;
}

async function hold(week: TestClass) {
  valueOf(await week.launch({ seating: [await arrive(week, FOUR)] }));
  valueOf(await week.control({ type: "stop" }));
}

describeOnDatabase("a course's list", (db) => {
  it("is updated by a later one, which drops only when asked and only in its sections", async () => {
    const course = await TestCourse.open(db());
    const first = [
      CANVAS,
      '"Fable, Ada",1,007,A',
      '"Kim, Alex",2,,A',
      '"Kim, Alex",3,,A',
      '"Yarn, Bo",4,,B',
    ];
    valueOf(await bring(course, first));
    valueOf(await edit(course, "Ada Fable", { name: "Addie Fable", group: "Red" }));
    const before = await course.students();

    const later = [CANVAS, '"Kim-Lee, Alex",3,,A', '"Fable, Ada",1,7,A', '"Late, Lu",5,,A'];
    valueOf(await bring(course, later));
    expect((await course.students()).filter(({ dropped }) => dropped)).toEqual([]);
    valueOf(await bring(course, later, { replace: true }));
    const after = await course.students();
    expect(after).toMatchObject([
      { name: "Addie Fable", group: "Red", identifiers: { studentNumber: "007" } },
      { name: "Alex Kim", dropped: true, identifiers: { canvasId: "2" } },
      { name: "Alex Kim-Lee", identifiers: { canvasId: "3", name: "Kim-Lee, Alex" } },
      { name: "Bo Yarn", dropped: false },
      { name: "Lu Late" },
    ]);
    expect(after.map(({ id }) => id)).toEqual(expect.arrayContaining(before.map(({ id }) => id)));

    valueOf(await bring(course, first));
    expect((await course.students()).map(({ dropped }) => dropped)).toEqual(Array(5).fill(false));
  });

  it("takes nobody for a student on a name alone, until the instructor says so", async () => {
    const course = await TestCourse.open(db(), ["Ada Fable", "Alex Kim"]);
    valueOf(await bring(course, ["Ada Fable", "Alex Kim"]));
    expect(await bring(course, [CANVAS, "Ada Fable,1,,A"])).toEqual(refusal(/only by name/));
    valueOf(await bring(course, [CANVAS, "Ada Fable,1,,A"], { namesakes: "same" }));
    valueOf(await bring(course, [CANVAS, "Alex Kim,2,,A"], { namesakes: "different" }));
    valueOf(await bring(course, [CANVAS, "Ada Fable,3,,A"], { namesakes: "same" }));
    const students = (await course.students()).map(listed);
    expect(
      students.map(({ name, identifiers }) => `${name} ${identifiers.canvasId}`).sort(),
    ).toEqual([...["Ada Fable 1", "Ada Fable 3", "Alex Kim 2", "Alex Kim undefined"]]);
  });

  it("refuses an identifier twice, a preview that is out of date, and a student too many", async () => {
    const course = await TestCourse.open(db(), [
      { name: "Ada", identifiers: { username: "#ada" } },
      "Bo",
    ]);
    expect(await edit(course, "Bo", { identifiers: { username: "ADA" } })).toEqual(
      refusal(/Ada already has that username/),
    );
    expect(await bring(course, ["Name", "Bo"], { shown: [null] })).toEqual(
      refusal(/changed a moment ago/),
    );
    const crowd = Array.from({ length: 999 }, (_, index) => `Crowd,${index},,A`);
    expect(await bring(course, [CANVAS, ...crowd])).toEqual(refusal(/1001 students/));
    expect(await course.students()).toHaveLength(2);
  });

  it("fills the sessions to come, and leaves who was in one that has been held", async () => {
    const course = await TestCourse.open(
      db(),
      [...FOUR, "Ed"].map((name) => ({ name, section: "A" })),
    );
    const [held, lecture, a, b, all] = [
      await course.meet({ section: "A" }),
      await course.meet({ section: "A", date: dayOf(Date.now(), null) }),
      await course.meet({ section: "A" }),
      await course.meet({ section: "B" }),
      await course.meet(),
    ];
    await hold(held);
    await arrive(lecture, ["Ada"]);
    vi.setSystemTime(Date.now() + 48 * 60 * 60_000);

    await course.enrol([
      { name: "Late", section: "A" },
      { name: "Di", section: "B" },
    ]);
    valueOf(await edit(course, "Bo", { section: "B" }));
    valueOf(await edit(course, "Cy", { name: "Cyrus", email: "cy@example.edu", group: "Red" }));
    expect([held, a].map((week) => named(week, "Cyrus"))).toMatchObject([
      { email: "cy@example.edu", group: null },
      { email: "cy@example.edu", group: "Red" },
    ]);
    valueOf(
      await setDropped(course, course.id, { id: (await course.student("Ed")).id, dropped: true }),
    );
    expect([held, lecture, a, b, all].map(namesIn)).toEqual([
      ["Ada", "Bo", "Cyrus", "Di", "Ed"],
      ["Ada", "Bo", "Cyrus", "Di", "Ed"],
      ["Ada", "Cyrus", "Di", "Late"],
      ["Bo", "Di"],
      ["Ada", "Bo", "Cyrus", "Di", "Di (2)", "Late"],
    ]);
    expect(await importRoster(a.session, { people: [], replace: true })).toEqual(
      refusal(/its course’s/),
    );
  });

  it("keeps a dropped student's row where they have joined or been marked", async () => {
    const course = await TestCourse.open(db(), FOUR);
    const week = await course.meet();
    await arrive(week, ["Ada"]);
    await db().reflection.create({ data: { participantId: named(week, "Bo").id, mark: 7 } });
    valueOf(await bring(course, ["Name", "Di"], { replace: true }));
    expect(namesIn(week)).toEqual(["Ada", "Bo", "Di"]);
    expect(await listSessions(db(), course.course.instructorId, course.id)).toMatchObject([
      { marks: 1 },
    ]);
  });

  it("takes in a walk-in as a student of the session, of another section, or as a new one", async () => {
    const course = await TestCourse.open(db(), [
      { name: "Ada", section: "A" },
      { name: "Bo", section: "B" },
    ]);
    const [week, next] = [await course.meet({ section: "A" }), await course.meet({ section: "A" })];
    const [ada, bo] = await course.students();
    const typed = [
      await week.join("A."),
      await week.join("Bobby"),
      await week.join("Nia"),
      await week.join("Other"),
    ];
    const tie = (at: number, student: string | null) =>
      tieWalkIns(course, course.id, [{ people: [typed[at]!.id], student }]);
    valueOf(await tie(0, ada!.id));
    valueOf(await tie(1, bo!.id));
    valueOf(await tie(2, null));
    valueOf(await tie(2, null));
    expect(await tie(3, ada!.id)).toEqual(refusal(/Ada is already in/));

    expect(typed.map(({ id }) => week.session.participants.get(id))).toMatchObject([
      { name: "Ada", studentId: ada!.id },
      { name: "Bo", studentId: bo!.id },
      { name: "Nia", studentId: (await course.student("Nia")).id },
      { studentId: null },
    ]);
    expect(namesIn(next)).toEqual(["Ada", "Nia"]);
    expect(await walkInsOf(db(), course.id)).toMatchObject([{ name: "Other" }]);

    const other = await TestCourse.open(db(), ["Stranger"]);
    expect(await tie(3, (await other.student("Stranger")).id)).toEqual(
      refusal(/no longer on the list/),
    );
    valueOf(await tieWalkIns(other, other.id, [{ people: [typed[3]!.id], student: null }]));
    expect(await other.students()).toHaveLength(1);

    expect(await untie(other, other.id, typed[0]!.id)).toEqual(refusal(/has not joined/));
    valueOf(await untie(course, course.id, typed[0]!.id));
    valueOf(await tie(3, ada!.id));
    expect(await walkInsOf(db(), course.id)).toMatchObject([{ id: typed[0]!.id }]);
  });

  it("gives a student their absence and their own writing back when a match is undone", async () => {
    const course = await TestCourse.open(db(), [...FOUR, "Ed", "Flo"]);
    const week = await course.meet();
    const { id } = await week.join("Eddie");
    await hold(week);
    vi.setSystemTime(Date.now() + 60_000);
    await course.enrol(["Late"]);
    const tie = async (name: string) => {
      const student = (await course.student(name)).id;
      valueOf(await tieWalkIns(course, course.id, [{ people: [id], student }]));
    };
    const writingOf = (name: string) =>
      db().reflection.findUnique({ where: { participantId: named(week, name).id } });

    await tie("Ed");
    await db().reflection.create({ data: { participantId: id, text: "By Ed’s link", mark: 7 } });
    valueOf(await untie(course, course.id, id));
    expect(week.session.participants.get(id)).toMatchObject({ name: "Not Ed", removed: false });
    expect(named(week, "Ed")).toMatchObject({
      studentId: (await course.student("Ed")).id,
      tokenHash: null,
    });
    expect(await writingOf("Ed")).toMatchObject({ text: "By Ed’s link", mark: 7 });

    await tie("Late");
    valueOf(await untie(course, course.id, id));
    const late = await course.student("Late");
    expect(await db().participant.count({ where: { studentId: late.id } })).toBe(0);

    const fromSeat = { text: "In class", mark: 8, seatTakenAt: new Date() };
    await db().reflection.create({ data: { participantId: id, ...fromSeat } });
    await db().reflection.create({ data: { participantId: named(week, "Flo").id, mark: 0 } });
    await tie("Flo");
    expect(await writingOf("Flo")).toMatchObject({ text: "In class", mark: 8 });
    valueOf(await untie(course, course.id, id));
    expect(await writingOf("Flo")).toBeNull();
    expect(await writingOf("Not Flo")).toMatchObject({ text: "In class", mark: 8 });
  });

  it("carries longer timers, a request for consent and an erasure across the sessions", async () => {
    const course = await TestCourse.open(db(), [
      { name: "Ada", email: "ada@example.edu" },
      ...FOUR.slice(1),
    ]);
    const [first, second] = [await course.meet(), await course.meet()];
    await hold(first);
    await arrive(second, ["Ada"]);
    await second.session.change((writer) => freeName(second.session, writer, named(second, "Ada")));
    const { id } = named(first, "Ada");
    await db().reflection.create({ data: { participantId: id, text: "Mine", mark: 7 } });
    valueOf(await changeInCourse(course, first.session, id, { type: "extra-time", on: true }));
    valueOf(await askConsentInCourse(course, first.session, "For a study."));
    const weeks = [first, second, await course.meet()];
    for (const week of weeks)
      expect([named(week, "Ada").extraTime, week.session.row.consentTerms]).toEqual([
        true,
        "For a study.",
      ]);

    valueOf(
      await changeInCourse(course, second.session, named(second, "Ada").id, { type: "erase" }),
    );
    await course.enrol(["Ed"]);
    const where = { sessionId: { in: weeks.map(({ session }) => session.row.id) } };
    const left = [
      await course.students(),
      await db().participant.findMany({ where, include: { reflection: true } }),
    ];
    expect(JSON.stringify(left)).not.toMatch(/Ada"|ada@|Mine/);
    expect(weeks.map((week) => namesIn(week).includes("Bo"))).toEqual([true, true, true]);
  });

  it("erases a student's name from someone who was once matched to them", async () => {
    const course = await TestCourse.open(db(), [...FOUR, "Edwina"]);
    const week = await course.meet();
    const { id } = await week.join("Eddie");
    const student = (await course.student("Edwina")).id;
    valueOf(await tieWalkIns(course, course.id, [{ people: [id], student }]));
    valueOf(await untie(course, course.id, id));

    const erased = named(week, "Edwina").id;
    valueOf(await changeInCourse(course, week.session, erased, { type: "erase" }));
    const left = await db().participant.findMany({ where: { sessionId: week.session.row.id } });
    expect(JSON.stringify(left)).not.toMatch(/edwina/i);
    expect(week.session.participants.get(id)).toMatchObject({
      name: "Unmatched person",
      removed: false,
    });
  });

  it("makes a term of weekly sessions, and deletes them with the course", async () => {
    const course = await TestCourse.open(db(), [{ name: "Ada", section: "A" }]);
    const series = {
      title: "Week 9",
      date: "2027-03-21",
      section: "A",
      weeks: 3,
      timeZone: "Europe/London",
    };
    expect(await addSeries(course, course.course, { ...series, section: "Z" })).toEqual(
      refusal(/Nobody/),
    );
    const id = valueOf(await addSeries(course, course.course, series));
    expect(
      (await sessionsOf(db(), course.id)).map(({ title, date }) => `${title} ${date}`),
    ).toEqual([...["Week 9 2027-03-21", "Week 10 2027-03-28", "Week 11 2027-04-04"]]);
    valueOf(await deleteCourse(course, course.id));
    expect([await course.sessions.find(id), await course.students()]).toEqual([null, []]);
  });

  it("is what a copy in the course has, and what a session moved into it is matched to", async () => {
    const email = (name: string) => `${name.toLowerCase()}@example.edu`;
    const workshop = await TestClass.open(db());
    const people = FOUR.map((name) => ({ name, email: email(name), group: null }));
    valueOf(await importRoster(workshop.session, { people, replace: true }));
    const labels = { title: "Week", course: "MBA 501", date: null, section: null };
    valueOf(await label(workshop, workshop.session, labels));
    const courseId = workshop.session.row.courseId!;
    expect(await db().student.count({ where: { courseId, participants: { some: {} } } })).toBe(4);

    const apart = [[named(workshop, "Ada").id, named(workshop, "Bo").id]];
    await workshop.session.update({
      launchSettings: { game: "promotion", byGame: {}, seating: { method: "group", apart } },
    });
    await db().student.create({ data: { courseId, name: "Ed" } });
    const copy = new TestClass(
      db(),
      workshop.sessions,
      valueOf(await duplicateInto(workshop, workshop.session, { ...labels, course: "mba501" })),
    );
    expect([copy.session.row.courseId, namesIn(copy)]).toEqual([courseId, [...FOUR, "Ed"]]);
    expect(copy.session.row.launchSettings).toMatchObject({
      seating: { apart: [[named(copy, "Ada").id, named(copy, "Bo").id]] },
    });

    const nextYear = valueOf(
      await duplicateInto(workshop, copy.session, { ...labels, course: "MBA 501, 2028" }),
    );
    expect(nextYear.participants.size).toBe(0);
    valueOf(await label(workshop, copy.session, { ...labels, course: null }));
    expect([...copy.session.participants.values()].map(({ studentId }) => studentId)).toEqual(
      Array(5).fill(null),
    );
    valueOf(await label(workshop, copy.session, labels));
    expect(namesIn(copy)).toEqual([...FOUR, "Ed"]);
  });
});

describeOnEachDatabase("a course's list, changed from two places at once", (db) => {
  it("has each student once, with one row in a session", async () => {
    const course = await TestCourse.open(db());
    const week = await course.meet();
    const list = [CANVAS, "Ada Fable,1,,A", "Bo Yarn,2,,A"];
    await Promise.all([bring(course, list), bring(course, list), bring(course, list)]);
    expect(await course.students()).toHaveLength(2);

    const cy = await db().student.create({ data: { courseId: course.id, name: "Cy" } });
    await Promise.all([
      course.enrol([]),
      ...[1, 2].map(() => joinAsStudent(week.session, cy, nanoid())),
    ]);
    expect(namesIn(week)).toEqual(["Ada Fable", "Bo Yarn", "Cy"]);
  });
});
