import { expect, test } from "vitest";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { exportSession } from "@/lib/archive/session-file";
import type { Database } from "@/lib/db/database";
import { debriefDocument } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import { downloadPlan } from "@/lib/exports/present/download-plan";
import { answerGuess } from "@/lib/exports/present/guess";
import { presentationFor } from "@/lib/exports/present/presentation";
import { studentSource } from "@/lib/live/student-source";
import { duplicate } from "@/lib/sessions/duplicate";
import { storeClass } from "../analysis/stored-class";
import { seededRandom } from "@/lib/engine/random";
import { importBytes } from "../archive/files";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";
import { lectureHall } from "./lecture-hall";
import { countPages, readDeck } from "./read-back";

/** 8 by 4 pixels. */
const JPEG =
  "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////wAALCAAEAAgBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAA//EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AB//Z";

/** Two tables of four have ended, and a third is still playing. */
async function afterClass(db: Database, press = makeDocument) {
  const testClass = await TestClass.open(db);
  const games = [{ game: "promotion", ended: 2, begun: 1, options: [{ goal: 4 }] }];
  const { id } = await storeClass(db, { title: "Test", seats: 4, games }, seededRandom(3));
  testClass.session = (await testClass.sessions.find(id))!;
  const hall = lectureHall(testClass, press);
  await hall.made();
  const person = (number: number) =>
    [...testClass.session.participants.values()].find(({ name }) => name === `Pupil ${number}`)!.id;
  const asked = (number: number) => studentSource(testClass.session, person(number)).screen().guess;
  return {
    ...hall,
    asked,
    vote: (number: number, option: number, id = asked(number)!.id) =>
      answerGuess(testClass.session, person(number), { id, option }),
    tally: () => presentationFor(testClass.session, 1).asked?.tally,
    svg: () => hall.projected().show!.picture!.svg,
    lesson: () => hall.lectern().slides.flatMap(({ id, picked }) => (picked ? id : [])),
  };
}

const go = (slide: string) => ({ type: "go", slide }) as const;

describeOnDatabase("a lesson", (db) => {
  test("each free student has one guess, which outlasts a restart and closes at the reveal", async () => {
    const { titles, asked, vote, tally, svg, restart, lectern } = await afterClass(db());
    await titles(go("guess"));
    expect(asked(1)).toBeNull();
    await titles("start", go("guess"));
    const { id, ...prompt } = asked(1)!;
    expect(Object.keys(prompt)).toEqual(["question", "options", "chosen"]);
    expect(asked(9)).toBeNull();

    valueOf(await vote(1, 0));
    const withOne = svg();
    valueOf(await vote(1, 1));
    expect(svg()).toBe(withOne);
    valueOf(await vote(2, 1));
    expect(await vote(3, prompt.options.length)).toMatchObject({ ok: false });
    await restart();
    expect([asked(1)?.chosen, asked(3)?.chosen, lectern().turnout?.answered]).toEqual([1, null, 2]);

    await titles("previous");
    expect(asked(1)).toBeNull();
    await titles("next", "next");
    expect(tally()?.slice(0, 2)).toEqual([0, 2]);
    expect(svg()).toContain("You guessed");
    await titles("previous");
    expect(await vote(3, 0, id)).toMatchObject({ reason: "That question has closed." });
    await titles("askAgain");
    expect(asked(1)?.chosen).toBeNull();
    await titles("next");
    expect(svg()).not.toContain("You guessed");
    await titles("previous");
    expect(asked(1)).not.toBeNull();
  });

  test("the finding that was asked stays the guess, though another is now stronger", async () => {
    const { testClass, titles, vote, svg, made, lectern } = await afterClass(db());
    const weaker = lectern().slides.findLast(({ id }) => id.startsWith("finding-"))!;
    await titles("start", go("guess"));
    const presentation = presentationFor(testClass.session, 1);
    const finding = weaker.id.replace("finding-", "");
    const asked = {
      ...presentation.asked!,
      finding,
      question: "As asked?",
      options: ["Aye", "Nay"],
    };
    await testClass.session.update({ presenting: { ...presentation, asked } });
    valueOf(await vote(1, 1));
    await titles("update");
    await made();
    expect(svg()).toContain("As asked?");
    expect(await titles("next")).toEqual([weaker.title]);
    expect(svg()).toContain("Nay");
  });

  test("the focus goes round the table, and does not follow to the next slide", async () => {
    const { titles, svg, lectern } = await afterClass(db());
    await titles("start", go("table-1-power-and-status"));
    const seen = [[lectern().current!.focus, svg()]];
    for (let press = 0; press < 5; press++) {
      await titles({ type: "focus", seat: "next" });
      seen.push([lectern().current!.focus, svg()]);
    }
    expect(seen.map(([seat]) => seat)).toEqual([null, 1, 2, 3, 4, null]);
    expect(new Set(seen.slice(1, 5).map(([, drawn]) => drawn)).size).toBe(4);
    await titles({ type: "focus", seat: 2 }, go("table-2-power-and-status"));
    expect(lectern().current!.focus).toBeNull();
  });

  test("order, ticks and own slides reach downloads, session files and a copy's first game", async () => {
    const { testClass, titles, save, lesson, lectern, made } = await afterClass(db());
    const { session, sessions } = testClass;
    const own = { title: "<b>Our case</b>", text: "Read it" };
    expect(await save("own-a", { ...own, jpeg: btoa("not a picture") })).toMatchObject({
      ok: false,
    });
    for (const content of [{ ...own, jpeg: JPEG }, { ...own, jpeg: JPEG }, own])
      valueOf(await save("own-a", content));
    await titles(
      { type: "move", slide: "closing", before: "who-won" },
      { type: "move", slide: "guess", before: "cover" },
      { type: "pick", slide: "who-won", picked: false },
    );
    const arranged = lesson();
    expect(arranged.slice(0, 5)).toEqual(["guess", "answer", "cover", "own-a", "closing"]);

    const debrief = new Debrief(session, (await findActivity(sessions, session, 1))!);
    const chosen = await downloadPlan(db(), debrief);
    const file = async (format: "pdf" | "pptx") =>
      (await debriefDocument(debrief, makeDocument, format, "names", chosen)).body;
    const ticked = lectern().slides.filter(({ picked }) => picked);
    const deck = readDeck(await file("pptx"));
    expect(deck.map(({ title }) => title)).toEqual(ticked.map(({ title }) => title));
    expect(await countPages(await file("pdf"))).toBe(ticked.length);

    const pictureOf = async (sessionId: string) => {
      const pictures = await db().slidePicture.findMany({ where: { sessionId } });
      expect(pictures).toMatchObject([{ jpeg: JPEG }]);
      return pictures[0]!.id;
    };
    const exported = valueOf(await exportSession(db(), session.row.id));
    const imported = valueOf(await importBytes(db(), exported));
    testClass.session = (await sessions.find(imported))!;
    await made();
    expect(lesson()).toEqual(arranged);
    await titles(go("own-a"));
    expect(lectern().current!.svg).toContain(await pictureOf(imported));

    testClass.session = await duplicate(sessions, session, { title: "Copy" });
    for (const name of ["Ann", "Bo", "Cy", "Di"]) await testClass.join(name);
    valueOf(await testClass.launch());
    await made();
    expect(lesson().slice(0, 3)).toEqual(["cover", "own-a", "closing"]);
    await titles(go("own-a"));
    expect(lectern().current!.svg).toContain(await pictureOf(testClass.session.row.id));

    valueOf(await save("own-a", null));
    expect(lesson()).not.toContain("own-a");
    expect(await db().slidePicture.count({ where: { sessionId: testClass.session.row.id } })).toBe(
      0,
    );
    await pictureOf(session.row.id);
  });
});
