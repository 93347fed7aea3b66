import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { mayRun } from "@/lib/auth/access";
import { setShutOut } from "@/lib/auth/sign-ins";
import { handOutLinks, studentsWithLinks } from "@/lib/courses/links/links";
import { removeAccount } from "@/lib/courses/remove-account";
import { describeOnDatabase } from "../support/database/databases";
import { refusal } from "../support/refusal";
import { valueOf } from "../tables/test-class";
import { arrive, TestCourse } from "./test-course";

describeOnDatabase("removing an account", (db) => {
  const account = (createdAt = new Date()) =>
    db().instructor.create({ data: { email: `${nanoid()}@example.edu`, createdAt } });

  test("hands everything on, in the middle of a game", async () => {
    const owner = await account(new Date(0));
    const course = await TestCourse.open(db(), ["Ada", "Bo", "Cy", "Di"]);
    const { instructorId: leaver } = course.course;
    const week = await course.meet();
    await arrive(week);
    valueOf(await week.launch());
    const sessionId = week.session.row.id;
    const [successor, assistant] = [await account(new Date(9e12)), await account(new Date(9e12))];
    await db().assistant.createMany({
      data: [successor, assistant].map(({ id }) => ({ sessionId, instructorId: id })),
    });
    const scenario = { id: "own-1", game: "case", draft: {}, revision: "" };
    await db().scenario.create({ data: { ...scenario, instructorId: leaver } });
    const links = (await handOutLinks(db(), course.id)).map(({ linkToken }) => linkToken);
    const remove = (id: string, to: string) => removeAccount(db(), course.sessions, id, to);

    expect(await remove(owner.id, successor.id)).toEqual(refusal(/owner/));
    expect(await remove(leaver, successor.id)).toEqual(refusal(/Shut this account out/));
    valueOf(await setShutOut(db(), leaver, true));
    for (const nobody of [leaver, "none"])
      expect(await remove(leaver, nobody)).toEqual(refusal(/Choose a colleague/));
    valueOf(await remove(leaver, successor.id));

    const where = { instructorId: successor.id };
    expect(await db().instructor.count({ where: { id: leaver } })).toBe(0);
    expect(await db().course.count({ where })).toBe(1);
    expect(await db().scenario.count({ where })).toBe(1);
    expect(await db().assistant.count({ where })).toBe(0);
    expect(week.session.row.instructorId).toBe(successor.id);
    const allowed = [successor, assistant, owner].map(({ id }) => mayRun(db(), id, sessionId));
    expect(await Promise.all(allowed)).toEqual([true, true, false]);
    expect(await studentsWithLinks(db(), links)).toHaveLength(4);
    valueOf(await week.expire());
  });
});
