import { Readable } from "node:stream";
import { unzipSync } from "fflate";
import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { exportSession, importSession } from "@/lib/archive/session-file";
import { debriefDocument } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { pickName } from "@/lib/sessions/joining/join";
import { leave } from "@/lib/sessions/joining/leave";
import { erasePerson } from "@/lib/sessions/privacy/erase";
import { setPseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import {
  closeReflection,
  setMarksReturned,
  setReflection,
  startingAssignment,
  withdrawReflection,
  type Assignment,
} from "@/lib/sessions/reflection/assignment";
import { giveFeedback, papersOf, returnedFeedback } from "@/lib/sessions/reflection/marking";
import { authorKey, readReflection, saveReflection } from "@/lib/sessions/reflection/writing";
import type { Author } from "@/lib/sessions/reflection/writing";
import { afterGame } from "@/lib/sessions/survey/after-game";
import { arrive, named, TestCourse } from "../../courses/test-course";
import { describeOnDatabase } from "../../support/database/databases";
import { jump } from "../../support/time";
import { TestClass, valueOf } from "../../tables/test-class";

const MINUTE = 60_000;
const IN_CLASS = { type: "in-class", minutes: 10 } as const;
const HOMEWORK = { type: "homework", due: "2099-01-10T23:59" } as const;
const refused = (reason: RegExp) => ({ ok: false, reason: expect.stringMatching(reason) });

describeOnDatabase("a reflection", (db) => {
  async function set(when: Assignment["when"] = IN_CLASS) {
    const course = await TestCourse.open(db(), ["Ada", "Bo", "Cy", "Di"]);
    const week = await course.meet();
    const { session } = week;
    const assign = (changes: Partial<Assignment>) =>
      setReflection(db(), session, { question: "Why?", outOf: 10, when, ...changes });
    valueOf(await assign({}));
    const by = (proof: Author["proof"]) => (name: string) => {
      const author = { session, person: named(week, name), proof };
      const save = (text: string, base: number, handIn = false) =>
        saveReflection(db(), author, { author: authorKey(author), text, base, handIn });
      return { author, save, read: () => readReflection(db(), author) };
    };
    const paper = async (name: string) =>
      (await papersOf(db(), session)).find((each) => each.name === name)!;
    const mark = (name: string, feedback: object) =>
      giveFeedback(db(), session, { person: named(week, name).id, ...feedback });
    return { course, week, session, assign, link: by("link"), seat: by("seat"), paper, mark };
  }

  test("a one-off workshop cannot have one", async () => {
    const { session } = await TestClass.open(db());
    const assignment = { question: "Why?", outOf: 10, when: IN_CLASS };
    expect(await setReflection(db(), session, assignment)).toEqual(refused(/course/));
  });

  test("its deadline is in the session's time zone, and the next starts from it", async () => {
    const { course, session, assign } = await set();
    await session.update({ timeZone: "Asia/Tokyo" });
    valueOf(await assign({ when: HOMEWORK, outOf: 4 }));
    expect(session.row.reflectionDue).toEqual(new Date("2099-01-10T14:59:59.999Z"));
    const past = { type: "homework", due: "2001-01-01T09:00" } as const;
    expect(await assign({ when: past })).toEqual(refused(/has passed/));
    const next = await course.meet();
    expect(await startingAssignment(db(), next.session)).toEqual({ question: "Why?", outOf: 4 });
  });

  test("a draft is the student's own until they hand it in, or the deadline does", async () => {
    const { link, paper } = await set();
    await link("Ada").save("Mine", 0);
    await link("Bo").save("Done", 0, true);
    expect(await paper("Ada")).toMatchObject({ status: "draft", text: "", late: null });
    expect(await paper("Bo")).toMatchObject({ status: "sent", text: "Done" });
    jump(10 * MINUTE);
    expect(await paper("Ada")).toMatchObject({ status: "sent", text: "Mine" });
    expect(await paper("Cy")).toMatchObject({ status: "none" });
  });

  test("a retry counts once, and neither a late request nor another device overwrites", async () => {
    const { save } = (await set()).link("Ada");
    await save("One", 0);
    expect(valueOf(await save("One", 0))).toMatchObject({ text: "One", revision: 1 });
    await save("Two", 1);
    expect(valueOf(await save("One", 0, true))).toMatchObject({ text: "Two", status: "draft" });
    const [laptop, phone] = await Promise.all([save("Laptop", 2), save("Phone", 2)]);
    expect(valueOf(laptop)).toEqual(valueOf(phone));
    expect(valueOf(laptop).revision).toBe(3);
  });

  test("words that come after the deadline are kept, apart from what was in time", async () => {
    const { link, paper, assign } = await set();
    await link("Ada").save("First", 0);
    jump(10 * MINUTE + 5000);
    await link("Ada").save("First, on its way", 1);
    jump(MINUTE);
    await link("Ada").save("", 2);
    await link("Ada").save("Rewritten", 3);
    await link("Bo").save("All late", 0, true);
    const late = { text: "Rewritten" };
    expect(await paper("Ada")).toMatchObject({ status: "sent", text: "First, on its way", late });
    expect(await paper("Bo")).toMatchObject({ status: "late", text: "" });

    valueOf(await assign({}));
    expect(await paper("Bo")).toMatchObject({ status: "sent", text: "All late", late: null });
  });

  test("a page left open by the browser's last user saves and learns nothing", async () => {
    const { link } = await set();
    await link("Bo").save("Bo’s secret", 0);
    const fromAdasPage = {
      author: authorKey(link("Ada").author),
      base: 1,
      text: "",
      handIn: false,
    };
    expect(await saveReflection(db(), link("Bo").author, fromAdasPage)).toEqual(refused(/signed/));
    expect(valueOf(await link("Bo").read()).text).toBe("Bo’s secret");
  });

  test("a picked name can write in class, and its owner's link goes on from there", async () => {
    const { week, session, seat, link } = await set();
    const [ada] = await arrive(week, ["Ada"]);
    expect(afterGame(session, ada!).reflection).toBe(true);
    valueOf(await seat("Ada").save("In class", 0));
    expect(valueOf(await seat("Ada").read()).text).toBe("In class");
    valueOf(await link("Ada").save("In class, then in private", 1));
    expect(await seat("Ada").read()).toEqual(refused(/private link/));
    await closeReflection(session);
    expect(afterGame(session, ada!).reflection).toBe(false);
  });

  test("a picked name opens no homework, nothing that a link wrote, and nothing that is over", async () => {
    const { week, seat, link, assign } = await set(HOMEWORK);
    await link("Ada").save("Private", 0);
    await arrive(week, ["Ada", "Bo"]);
    expect(await seat("Bo").save("Homework", 0)).toEqual(refused(/private link/));

    valueOf(await assign({ when: IN_CLASS }));
    for (const base of [0, 1]) expect(await seat("Ada").save("", base)).toEqual(refused(/link/));
    jump(11 * MINUTE);
    await arrive(week, ["Cy"]);
    expect(await seat("Cy").save("With last week’s code", 0)).toEqual(refused(/link/));
    const where = { participant: { sessionId: week.session.row.id } };
    expect(await db().reflection.findMany({ where })).toMatchObject([{ text: "Private" }]);
  });

  test("the name of someone who wrote and signed out cannot be picked again", async () => {
    const { week, session, seat } = await set();
    const [ada] = await arrive(week, ["Ada"]);
    await seat("Ada").save("On a borrowed laptop", 0);
    await leave(session, named(week, "Ada"));
    expect(await pickName(session, ada!, nanoid())).toEqual(refused(/taken/));
  });

  test("when a name is freed, what its link wrote follows it, and what a seat wrote does not", async () => {
    const { week, session, seat, link, paper, mark } = await set();
    await link("Ada").save("Really Ada", 0, true);
    await mark("Ada", { mark: 7 });
    const ids = await arrive(week, ["Ada", "Bo"]);
    await seat("Bo").save("Not really Bo", 0, true);
    for (const id of ids) valueOf(await changePerson(session, id, { type: "release" }));
    expect(await paper("Ada")).toMatchObject({ text: "Really Ada", mark: 7 });
    expect(await paper("Bo")).toMatchObject({ status: "none" });
    expect(await paper("Not Bo")).toMatchObject({ text: "Not really Bo", listed: false });
  });

  test("a typed name that turns out to be a student's keeps both their texts", async () => {
    const { week, session, seat, link, paper } = await set();
    await link("Ada").save("By link", 0, true);
    await session.updateParticipant(named(week, "Ada").id, { attended: true });
    const { id } = await week.join("Addie");
    await seat("Addie").save("By seat", 0);
    valueOf(await changePerson(session, id, { type: "identify", as: "Ada" }));
    expect((await paper("Ada")).text).toBe("By link\n\nBy seat");
    expect(named(week, "Ada")).toMatchObject({ id, attended: true });
    expect(await seat("Ada").read()).toEqual(refused(/link/));
  });

  test("a mark has its limits, and is seen only once it is given back", async () => {
    const { week, session, link, mark, assign, paper } = await set();
    const seen = () => returnedFeedback(db(), session, named(week, "Ada").id);
    await link("Ada").save("Mine", 0, true);
    for (const wrong of [-1, 10.5])
      expect(await mark("Ada", { mark: wrong })).toEqual(refused(/0 to 10/));
    await mark("Ada", { mark: 8.5 });
    await mark("Ada", { comment: "Good" });
    expect(await assign({ outOf: 8 })).toEqual(refused(/8\.5/));
    expect(await withdrawReflection(db(), session)).toEqual(refused(/lost/));
    expect(await seen()).toBeNull();
    await setMarksReturned(session, true);
    expect(await seen()).toEqual({ mark: 8.5, comment: "Good" });
    jump(1000);
    await link("Ada").save("Mine, improved", 1);
    expect(await paper("Ada")).toMatchObject({ mark: 8.5, changedSinceMarked: true });
  });

  test("a session file carries writing and marks, and erasing removes them for good", async () => {
    const { course, week, session, link, mark } = await set();
    const ada = link("Ada");
    await ada.save("Mine", 0, true);
    await mark("Ada", { mark: 9, comment: "Good" });
    const file = valueOf(await exportSession(db(), session.row.id));
    const id = valueOf(await importSession(db(), session.row.instructorId, Readable.from([file])));
    const copy = (await course.sessions.find(id))!;
    expect(copy.row).toMatchObject({
      courseId: null,
      reflectionQuestion: "Why?",
      reflectionInClass: true,
    });
    expect(await papersOf(db(), copy)).toMatchObject([
      { name: "Ada", text: "Mine", mark: 9, comment: "Good" },
    ]);

    const participantId = named(week, "Ada").id;
    await erasePerson(session, participantId);
    expect(await ada.save("From a page still open", 0)).toMatchObject({ ok: false });
    expect(await db().reflection.count({ where: { participantId } })).toBe(0);
  });

  test("it is marked under pseudonyms, and is in no research data, even with consent", async () => {
    const { week, session, link, mark } = await set();
    for (const id of await arrive(week)) await session.updateParticipant(id, { consent: true });
    valueOf(await week.launch());
    await week.control({ type: "stop" });
    await link("Ada").save("canary words", 0, true);
    await mark("Ada", { comment: "canary comment" });
    const debrief = new Debrief(session, (await week.sessions.activity(session, 1))!);
    const { body: zip } = await debriefDocument(debrief, makeDocument, "zip", "names");
    const text = Buffer.concat(Object.values(unzipSync(zip))).toString();
    expect(text).toContain("Ada");
    expect(text).not.toContain("canary");

    await setPseudonyms(session, true);
    const shown = await papersOf(db(), session);
    expect(shown.find(({ text }) => text)?.name).toBe(named(week, "Ada").pseudonym);
  });
});
