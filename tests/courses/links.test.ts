import { parse } from "csv-parse/sync";
import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { courseAddress, mailMergeCsv } from "@/lib/courses/links/hand-out";
import {
  handOutLinks,
  isSamePerson,
  replaceLink,
  studentsWithLinks,
} from "@/lib/courses/links/links";
import { keepInStep } from "@/lib/courses/list/in-step";
import { preparedFor, withPrepared } from "@/lib/sessions/lesson/preparation";
import { joinAsStudent, personWith } from "@/lib/sessions/joining/join";
import { readJoinCode } from "@/lib/sessions/joining/join-code";
import { describeOnDatabase } from "../support/database/databases";
import { refusal } from "../support/refusal";
import { valueOf } from "../tables/test-class";
import { named, TestCourse } from "./test-course";

test("two courses' students are one person by an identifier, and never by a name", () => {
  const ada = { courseId: "a", name: "Ada", email: null, identifiers: {} };
  const [mail, other] = [{ email: "ada@example.edu" }, { ...ada, courseId: "b" }];
  expect(isSamePerson(ada, other)).toBe(false);
  expect(isSamePerson({ ...ada, ...mail }, { ...other, ...mail })).toBe(true);
  expect(isSamePerson({ ...ada, ...mail }, { ...ada, ...mail })).toBe(false);
});

test.each([
  ["Ada Example", { name: "Example, Ada" }, "Ada"],
  ["Ada Example", { first: "Ada", last: "Example" }, "Ada"],
  ["Addie Example", { first: "Adele", last: "Example" }, "Addie Example"],
  ["Example Ada", { name: "Example Ada" }, "Example Ada"],
])("a mail merge greets %s, listed as %o, as %s", (name, identifiers, greeted) => {
  const text = mailMergeCsv("", [{ name, identifiers, linkToken: "CODE" }]);
  expect(parse(text, { bom: true, columns: true })).toMatchObject([{ "First name": greeted }]);
});

describeOnDatabase("private links", (db) => {
  const namesOpenedBy = async (...codes: string[]) =>
    (await studentsWithLinks(db(), codes)).map(({ name }) => name);

  test("stay the same until one is replaced, or its student drops", async () => {
    const course = await TestCourse.open(db(), ["Ada", "Bo"]);
    const [first, again] = await Promise.all([1, 2].map(() => handOutLinks(db(), course.id)));
    expect(again).toEqual(first);
    const [ada, bo] = first;
    expect(await namesOpenedBy(ada.linkToken)).toEqual(["Ada"]);

    const another = await TestCourse.open(db());
    expect(await replaceLink(db(), another.id, ada.id)).toEqual(refusal(/no longer/));
    valueOf(await replaceLink(db(), course.id, ada.id));
    expect(await namesOpenedBy(ada.linkToken, bo.linkToken)).toEqual(["Bo"]);
    await db().student.update({ where: { id: bo.id }, data: { dropped: true } });
    const [fresh, ...rest] = await handOutLinks(db(), course.id);
    expect([await namesOpenedBy(fresh.linkToken, bo.linkToken), rest]).toEqual([["Ada"], []]);
  });

  test("go out in a file whose link and typed code both open them", async () => {
    const course = await TestCourse.open(db(), [{ name: "=Ada", email: "ada@example.edu" }]);
    const network = { automatic: "http://192.168.1.2:3000", adapters: [] };
    expect(await courseAddress(db(), course.course, network)).toBe(network.automatic);
    await (await course.meet()).session.update({ publicUrl: "https://class.example.edu" });
    const address = await courseAddress(db(), course.course, network);
    const text = mailMergeCsv(address, await handOutLinks(db(), course.id));
    const [row] = parse(text, { bom: true, columns: true });
    expect(row).toMatchObject({ Name: "'=Ada", Email: "ada@example.edu" });
    const code = readJoinCode(row.Code.toLowerCase());
    expect(row.Link).toBe(`https://class.example.edu/me/link/${code}`);
    expect(await namesOpenedBy(code)).toEqual(["=Ada"]);
  });

  test("a brief that was read goes with someone who changes or visits a section", async () => {
    const course = await TestCourse.open(db(), [
      ...["Ada", "Bo"].map((name) => ({ name, section: "Day" })),
      { name: "Cy", section: "Evening" },
    ]);
    const [day, evening] = [
      await course.meet({ section: "Day" }),
      await course.meet({ section: "Evening" }),
    ];
    const role = { index: 1, title: "Hiring manager" };
    for (const name of ["Ada", "Bo"]) {
      const preparation = withPrepared(named(day, name), "job-offer", { role, opened: true });
      await day.session.updateParticipant(named(day, name).id, { preparation });
    }
    const [ada, bo] = await course.students();
    await db().student.update({ where: { id: ada.id }, data: { section: "Evening" } });
    await keepInStep(course, course.id);
    valueOf(await joinAsStudent(evening.session, bo, nanoid()));
    const roles = ["Ada", "Bo", "Cy"].map(
      (name) => preparedFor(named(evening, name), "job-offer").role,
    );
    expect(roles).toEqual([role, role, null]);
  });

  test("move a seat to a new laptop, and let a student visit another section", async () => {
    const course = await TestCourse.open(db(), [
      { name: "Ada", section: "Day" },
      { name: "Bo", section: "Evening" },
    ]);
    const week = await course.meet({ section: "Day" });
    const [ada, bo] = await course.students();
    const [oldLaptop, newLaptop] = [nanoid(), nanoid()];
    valueOf(await joinAsStudent(week.session, ada, oldLaptop));
    valueOf(await joinAsStudent(week.session, bo, nanoid()));
    expect(named(week, "Bo").studentId).toBe(bo.id);

    await week.session.update({ locked: true });
    valueOf(await joinAsStudent(week.session, ada, newLaptop));
    expect(personWith(week.session, newLaptop)?.id).toBe(named(week, "Ada").id);
    expect(personWith(week.session, oldLaptop)).toBeFalsy();
    expect(week.session.participants.size).toBe(2);
  });
});
