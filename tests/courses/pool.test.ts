import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { counterparts, setPooled } from "@/lib/analysis/pool";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import { everySlide } from "@/lib/exports/slides/deck";
import { reveal } from "@/lib/sessions/reveal";
import { describeOnDatabase } from "../support/database/databases";
import { valueOf, type TestClass } from "../tables/test-class";
import { arrive, TestCourse } from "./test-course";

describeOnDatabase("pooling sections", (db) => {
  const openCourse = () =>
    TestCourse.open(
      db(),
      ["Day", "Evening"].flatMap((section) =>
        [1, 2, 3, 4].map((count) => ({ name: `${section}student ${count}`, section })),
      ),
    );

  /** Two pairs agree on the same terms, or with `stop` off go on bargaining. */
  async function bargain(course: TestCourse, section: string, date: string, { stop = true } = {}) {
    const made = await course.meet({ title: `Week of ${date}`, date, section });
    const people = await arrive(made);
    const seating = [people.slice(0, 2), people.slice(2)];
    valueOf(await made.launch({ game: "job-offer", options: { preparation: 0 }, seating }));
    if (stop) await made.control({ type: "stop" });
    return made;
  }

  const revealIn = async ({ sessions, session }: TestClass) =>
    valueOf(await reveal(sessions, session, 1, nanoid()));
  const debriefOf = async ({ sessions, session }: TestClass) =>
    Debrief.open(sessions, session, (await findActivity(sessions, session, 1))!);

  test("takes each other section's finished game that is nearest in date", async () => {
    const course = await openCourse();
    const day = await bargain(course, "Day", "2027-02-08");
    await bargain(course, "Day", "2027-02-09");
    await bargain(course, "Evening", "2027-01-11");
    const near = await bargain(course, "Evening", "2027-02-10");
    await bargain(course, "Evening", "2027-02-08", { stop: false });
    const otherGame = await course.meet({ date: "2027-02-08", section: "Evening" });
    await arrive(otherGame);
    valueOf(await otherGame.launch());
    await otherGame.control({ type: "stop" });
    await bargain(await openCourse(), "Evening", "2027-02-08");

    const found = await counterparts(db(), day.session, (await debriefOf(day)).activity);
    expect(found.map(({ sessionId }) => sessionId)).toEqual([near.session.row.id]);
  });

  test("waits for the reveal on both sides, and for the instructor to ask", async () => {
    const counts = [];
    for (const order of [
      ["ask", "day", "evening"],
      ["ask", "evening", "day"],
      ["day", "evening", "ask"],
    ] as const) {
      const course = await openCourse();
      const day = await bargain(course, "Day", "2027-02-08");
      const evening = await bargain(course, "Evening", "2027-02-09");
      for (const step of order) {
        await (step === "ask" ? setPooled(day.session, 1, true) : revealIn({ day, evening }[step]));
        counts.push((await debriefOf(day)).pooled.length);
      }
    }
    expect(counts).toEqual([0, 0, 2, 0, 0, 2, 0, 0, 2]);
  });

  test("counts their tables for the whole class, and names none of their people", async () => {
    const course = await openCourse();
    const day = await bargain(course, "Day", "2027-02-08");
    await revealIn(day);
    await revealIn(await bargain(course, "Evening", "2027-02-09"));
    const alone = exportDataOf(await debriefOf(day), "names");
    await setPooled(day.session, 1, true);
    const debrief = await debriefOf(day);
    const [screen, data] = [debrief.screen(null), exportDataOf(debrief, "names")];

    expect(screen.pooled).toEqual(["Tables 3 to 4 are from Evening: Week of 2027-02-09."]);
    expect(screen.endings).toEqual([expect.stringContaining("4 of 4 tables")]);
    const slides = `${Buffer.from(await makeDocument("slides", structuredClone(data)))}`;
    expect(slides).toContain("4 tables · sections pooled");
    expect(JSON.stringify(data)).toContain("Daystudent");
    expect(slides + JSON.stringify([screen, data])).not.toContain("Eveningstudent");
    const ofOneTable = (each: typeof data) =>
      everySlide(debrief.activity.game, each).flatMap(({ id }) => id.match(/^table-\d+/) ?? []);
    expect(new Set(ofOneTable(data))).toEqual(new Set(["table-1", "table-2"]));
    expect(await makeDocument("zip", data)).toEqual(await makeDocument("zip", alone));
    expect(JSON.stringify(exportDataOf(debrief, "pseudonyms").pooled)).not.toContain("Evening");
  });
});
