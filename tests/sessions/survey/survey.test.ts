import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import type { Database } from "@/lib/db/database";
import { Debrief } from "@/lib/analysis/debrief";
import { makeDocument } from "@/lib/exports/document";
import {
  Recipient,
  recipientWith,
  releasedTo,
  setReleased,
} from "@/lib/analysis/personal/recipient";
import { talliesOf } from "@/lib/analysis/survey/answers";
import { consoleSource } from "@/lib/live/console/console-source";
import { afterGame } from "@/lib/sessions/survey/after-game";
import { askedQuestions, questionsSchema, saveQuestions } from "@/lib/sessions/survey/questions";
import { respond, responseSchema, surveyForm } from "@/lib/sessions/survey/responses";
import { debriefDocument } from "@/lib/exports/debrief-files";
import { allText, readCsv, readWorkbook } from "../../exports/read-back";
import { describeOnEachDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";

/** One table, whose game is the session's first. Seats stand for their people. */
async function classOf(db: Database, { people = 5, game = "promotion", stopped = true } = {}) {
  const testClass = await TestClass.playing(db, { people, game });
  const ids = testClass.table.seats.map((seat) => testClass.personAt(seat));
  if (stopped) await testClass.control({ type: "stop" });
  const activity = async () => (await testClass.sessions.activity(testClass.session, 1))!;
  const as = async (seat: number) => ({
    session: testClass.session,
    activity: await activity(),
    table: 1,
    personId: ids[seat - 1]!,
  });
  const send = async (seat: number, sent: object) =>
    respond(await as(seat), responseSchema.parse({ ratings: [], answers: [], ...sent }));
  const rate = (from: number, to: number, score: number) =>
    send(from, { ratings: [{ player: to - 1, influence: score, respect: 5, trust: 1 }] });
  const recipient = async (seat: number) =>
    Recipient.allIn(testClass.db, testClass.session, await activity())[seat - 1]!;
  return { testClass, ids, activity, as, send, rate, recipient };
}

const readings = ({ ratings }: Awaited<ReturnType<Recipient["report"]>>) =>
  ratings.shown.map(({ reading }) => reading);

describeOnEachDatabase("the survey", (db) => {
  test("it opens when the game is over, and counts once however often it is sent", async () => {
    const { testClass, ids, as, rate } = await classOf(db(), { stopped: false });
    expect(afterGame(testClass.session, ids[0]!).survey).toBeNull();
    expect(await rate(1, 2, 4)).toMatchObject({ reason: expect.stringContaining("has ended") });

    await testClass.control({ type: "stop" });
    expect(afterGame(testClass.session, ids[0]!).survey).toMatchObject({ activity: 1, table: 1 });
    expect(valueOf(await surveyForm(await as(1))).mates.map(({ seat }) => seat)).toEqual([
      2, 3, 4, 5,
    ]);
    (await Promise.all([rate(1, 2, 4), rate(1, 2, 4)])).forEach(valueOf);
    valueOf(await rate(1, 2, 1));

    await testClass.restart();
    expect(afterGame(testClass.session, ids[0]!).survey).toBeNull();
    expect(testClass.session.participants.get(ids[0]!)!.surveys).toMatchObject([
      { ratings: [{ of: ids[1], influence: 4 }] },
    ]);
  });

  test("the console knows who has begun it, and a launch only puts it off", async () => {
    const { testClass, ids, as, rate } = await classOf(db());
    const answering = () =>
      consoleSource(testClass.session)
        .screen()
        .people.flatMap(({ id, inSurvey }) => (inSurvey ? id : []));
    const { key } = valueOf(await surveyForm(await as(1)));
    valueOf(await surveyForm(await as(2)));
    valueOf(await rate(2, 1, 4));
    expect(answering()).toEqual([ids[0]]);

    valueOf(await testClass.launch());
    const offered = () => afterGame(testClass.session, ids[0]!).survey;
    expect([answering(), offered()]).toEqual([[], null]);
    await testClass.control({ type: "stop" });
    await testClass.restart();
    expect(offered()).toEqual({ activity: 2, table: 1, earlier: false });
    const second = {
      ...(await as(1)),
      activity: (await testClass.sessions.activity(testClass.session, 2))!,
    };
    valueOf(await respond(second, { ratings: [], answers: [] }));
    await vi.waitFor(() => expect(offered()).toEqual({ activity: 1, table: 1, earlier: true }));
    // The browser keeps its draft under this key.
    expect(valueOf(await surveyForm(await as(1))).key).toBe(key);
    valueOf(await rate(1, 2, 4));
    expect(offered()).toBeNull();
  });

  test("a report is dated in the session's time zone", async () => {
    const { testClass, recipient } = await classOf(db());
    // The clocks of these two are 25 hours apart, so their dates always differ.
    for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
      await testClass.session.update({ timeZone });
      const day = new Date(testClass.table.openedAt).toLocaleDateString("en-GB", {
        dateStyle: "long",
        timeZone,
      });
      expect(JSON.stringify(await (await recipient(1)).report())).toContain(day);
    }
  });

  test("it refuses a rating of oneself or of nobody, a stranger, and a stray answer", async () => {
    const { testClass, as, send, rate } = await classOf(db());
    const stranger = { ...(await as(1)), personId: (await testClass.join("Late")).id };
    const results = [
      await rate(1, 1, 5),
      await rate(1, 9, 5),
      await send(1, { answers: [{ question: "none", answer: 3 }] }),
      await respond(stranger, { ratings: [], answers: [] }),
    ];
    expect(results.filter(({ ok }) => ok)).toEqual([]);
    expect([...testClass.session.participants.values()].flatMap(({ surveys }) => surveys)).toEqual(
      [],
    );
  });

  test("a scale's counts are shown from the third answer", async () => {
    const { testClass, activity, send } = await classOf(db());
    await saveQuestions(testClass.session, [{ kind: "scale", text: "Fun" }]);
    const [question] = askedQuestions(testClass.session);
    const shown = [];
    for (const seat of [1, 2, 3]) {
      valueOf(await send(seat, { answers: [{ question: question!.id, answer: seat }] }));
      shown.push((await talliesOf(testClass.session, await activity()))[0]!.counts);
    }
    expect(shown).toEqual([null, null, [1, 1, 1, 0, 0]]);
  });

  test("an answer keeps its wording, and stays text in its column or out of the file", async () => {
    const { testClass, activity, send } = await classOf(db());
    const ask = async (text: string) => {
      await saveQuestions(testClass.session, [
        { kind: "text", text },
        { kind: "scale", text: "Fun" },
      ]);
      return askedQuestions(testClass.session).map(({ id }) => id);
    };
    const [old, scale] = await ask("Why, then?");
    const [reworded] = await ask("How so?");
    const typed = '=1+1, "quoted"\nŁukasz';
    await send(1, {
      ratings: [{ player: 2, influence: 1, respect: 2, trust: 3 }],
      answers: [
        { question: old, answer: `${typed}\u0000` },
        { question: scale, answer: 4 },
      ],
    });
    await send(2, { answers: [{ question: reworded, answer: "Luck" }] });
    expect(await talliesOf(testClass.session, await activity())).toMatchObject([
      { question: { text: "Why, then?" }, texts: [typed] },
      { question: { text: "Fun" }, counts: null },
      { question: { text: "How so?" }, texts: ["Luck"] },
    ]);

    const debrief = new Debrief(testClass.session, await activity());
    const files = unzipSync((await debriefDocument(debrief, makeDocument, "zip", "names")).body);
    expect(readCsv(files["ratings.csv"]!)).toMatchObject([
      { table: "1", from: "1", to: "3", influence: "1", respect: "2", trust: "3" },
    ]);
    expect(readCsv(files["answers.csv"]!)).toContainEqual(
      expect.objectContaining({ seat: "1", wording: "Why, then?", scale: "", text: `'${typed}` }),
    );
    expect(readCsv(files["codebook.csv"]!)).toContainEqual(
      expect.objectContaining({ file: "answers.csv", column: "wording" }),
    );
    const sheets = await readWorkbook(
      (await debriefDocument(debrief, makeDocument, "xlsx", "names")).body,
    );
    expect(sheets.answers!.flat()).toContain(typed);

    const { body } = await debriefDocument(debrief, makeDocument, "zip", "pseudonyms");
    expect(allText(body)).not.toMatch(/Student|Łukasz|Luck|Why, then|Fun/);
    expect(readCsv(unzipSync(body)["answers.csv"]!).map((row) => row.scale)).toContain("4");
  });

  test("a report's ratings come three raters at a time, and never at an end of the scale", async () => {
    const { rate, recipient } = await classOf(db(), { people: 8, game: "cook-the-books" });
    const shown = async () => readings(await (await recipient(1)).report());
    await rate(2, 1, 2);
    await rate(3, 1, 3);
    expect(await shown()).toEqual([]);
    await rate(4, 1, 4);
    // A preview must not fix them at these three.
    expect(readings(await (await recipient(1)).preview())[0]).toBe("3.0");
    await rate(5, 1, 5);
    expect(await shown()).toEqual(["3.5", "4.5 or more", "1.5 or less"]);
    await rate(6, 1, 1);
    await rate(7, 1, 1);
    expect((await shown())[0]).toBe("3.5");
    await rate(8, 1, 1);
    expect((await shown())[0]).toBe("2.4");
  });

  test("a link opens one report while it is released, also after another game and a restart", async () => {
    const { testClass, ids, recipient } = await classOf(db());
    const token = (await (await recipient(2)).path()).replace("/report/", "");
    const opened = async (key = token) =>
      (await recipientWith(db(), testClass.sessions, key))?.player.id;
    expect([await opened(), afterGame(testClass.session, ids[1]!).report]).toEqual([
      undefined,
      false,
    ]);

    await setReleased(testClass.session, 1, true);
    expect(afterGame(testClass.session, ids[1]!).report).toBe(true);
    valueOf(await testClass.launch({ game: "office-gossip" }));
    await testClass.restart();
    expect(afterGame(testClass.session, ids[1]!).report).toBe(false);
    expect([await opened(), await opened("x".repeat(24))]).toEqual([ids[1], undefined]);
    const [own, ...others] = await releasedTo(db(), testClass.sessions, testClass.session, ids[1]!);
    expect([await own!.path(), others]).toEqual([`/report/${token}`, []]);

    await setReleased(testClass.session, 1, false);
    expect(await opened()).toBeUndefined();
  });
});

test.each([
  [Array.from({ length: 6 }, (_, at) => `${at}`), "5 questions"],
  [["x".repeat(201)], "200 characters"],
  [[" "], "empty"],
  [["Why?", "Why? "], "the same"],
])("the questions %j are refused", (texts, cause) => {
  const parsed = questionsSchema.safeParse(texts.map((text) => ({ kind: "text", text })));
  expect(parsed.error?.issues[0]?.message).toContain(cause);
});
