import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import type { Database } from "@/lib/db/database";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { makeDocument } from "@/lib/exports/document";
import { datasetsOf, exportFiles } from "@/lib/exports/data/files";
import { OWNER_COLUMNS } from "@/lib/exports/data/withheld";
import { Recipient, recipientWith, setReleased } from "@/lib/analysis/personal/recipient";
import { recordOf } from "@/lib/tables/records";
import { FrameMaker } from "@/lib/live/frames";
import { studentSource } from "@/lib/live/student-source";
import { changePerson } from "@/lib/sessions/joining/change-participant";
import { answerConsent, countConsent, isWithheld, setTerms } from "@/lib/sessions/privacy/consent";
import { erasePerson } from "@/lib/sessions/privacy/erase";
import type { LiveSession } from "@/lib/sessions/live-session";
import { afterGame } from "@/lib/sessions/survey/after-game";
import { askedQuestions, saveQuestions } from "@/lib/sessions/survey/questions";
import { respond, surveyForm } from "@/lib/sessions/survey/responses";
import { debriefDocument, participationFile } from "@/lib/exports/debrief-files";
import { readCsv, readWorkbook } from "../../exports/read-back";
import { describeOnEachDatabase, describeOnServer } from "../../support/database/databases";
import { startPeers } from "../../support/database/two-apps";
import { TestClass, valueOf } from "../../tables/test-class";
import { GAMES_AND_CASES } from "../../support/games";

/** All that the erased person is called or types has this in it. */
const MARK = "Zebedee";

const say = (text: string) => ({ type: "say", channel: { type: "table" }, text }) as const;

/** Seat 1 talks and names an alliance, and seat 2 answers. */
async function leaveTraces(testClass: TestClass) {
  const id = testClass.personAt(1);
  const [name, email] = [MARK, `${MARK}@example.edu`];
  await testClass.session.updateParticipant(id, {
    name,
    nameKey: name,
    listedName: name,
    email,
    group: name,
  });
  const propose = { type: "propose" as const, to: [2], secret: false };
  valueOf(await testClass.request(1, say(`${MARK} says hello`)));
  valueOf(await testClass.request(1, { type: "alliance", act: propose, text: `${MARK} and Co` }));
  valueOf(await testClass.request(2, say("Hello back")));
  return id;
}

/** Each seat's holder rates all the others, and answers one question. */
async function takeSurvey(testClass: TestClass, text: (seat: number) => string) {
  const { session, table } = testClass;
  await saveQuestions(session, [{ kind: "text", text: "Why?" }]);
  const [question] = askedQuestions(session);
  const activity = (await testClass.sessions.activity(session, 1))!;
  for (const seat of table.seats) {
    const respondent = { session, activity, table: 1, personId: testClass.personAt(seat) };
    const { mates } = valueOf(await surveyForm(respondent));
    const ratings = mates.map(({ player }) => ({ player, influence: 3, respect: 3, trust: 3 }));
    const answers = [{ question: question!.id, answer: text(seat) }];
    valueOf(await respond(respondent, { ratings, answers } as never));
  }
  return activity;
}

async function everyRow(db: Database) {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const rows = tables.map(({ name }) => db.$queryRawUnsafe(`SELECT t::text FROM "${name}" t`));
  return JSON.stringify(await Promise.all(rows));
}

const frameFor = (session: LiveSession, id: string) =>
  new FrameMaker(studentSource(session, id)).next();

describeOnEachDatabase("privacy", (db) => {
  test("an erased person leaves no word in the database or in memory, and the game replays", async () => {
    const testClass = await TestClass.playing(db());
    const id = await leaveTraces(testClass);
    await testClass.reachVote();
    await testClass.control({ type: "stop" });
    const activity = await takeSurvey(testClass, (seat) => (seat === 1 ? MARK : "Luck"));
    await setReleased(testClass.session, 1, true);
    const token = (await Recipient.allIn(db(), testClass.session, activity)[0]!.path()).replace(
      "/report/",
      "",
    );
    valueOf(await testClass.launch());

    const first = async () => (await findActivity(testClass.sessions, testClass.session, 1))!;
    const words = async () => {
      const [{ journal, userTexts }] = (await first()).tables as [TestClass["table"]];
      return JSON.stringify([
        journal.of("instructor"),
        [...userTexts],
        [...testClass.session.participants],
      ]);
    };
    const game = async () => {
      const [table] = (await first()).tables;
      return exportFiles(table!.game, [recordOf(table!, () => "Someone")]);
    };
    const played = await game();
    expect([await words(), await everyRow(db())]).toEqual([
      expect.stringContaining(`${MARK} and Co`),
      expect.stringContaining(`${MARK} says hello`),
    ]);

    const seat = testClass.table.seatOf(id)!;
    const change = (type: "erase" | "readmit") => changePerson(testClass.session, id, { type });
    const results = [await change("erase"), await change("erase"), await change("readmit")];
    expect(results.map(({ ok }) => ok)).toEqual([true, true, false]);
    expect((await words()) + (await everyRow(db()))).not.toContain(MARK);
    expect(await words()).toContain("Hello back");
    expect(await game()).toEqual(played);
    expect(testClass.table.botAt(seat)).not.toBeNull();
    expect(await recipientWith(db(), testClass.sessions, token)).toBeNull();
    expect(Recipient.allIn(db(), testClass.session, await first())).toHaveLength(4);

    const debrief = new Debrief(testClass.session, await first());
    const files = unzipSync((await debriefDocument(debrief, makeDocument, "zip", "names")).body);
    const givers = new Set(readCsv(files["ratings.csv"]!).map(({ from }) => from));
    expect([...givers]).toEqual(["2", "3", "4", "5"]);
    expect(readCsv(participationFile(debrief).body)).toHaveLength(4);
  });

  test("an open page is sent its journal afresh, the same as after a restart", async () => {
    const testClass = await TestClass.playing(db());
    const id = await leaveTraces(testClass);
    const mate = testClass.personAt(2);
    const open = new FrameMaker(studentSource(testClass.session, mate));
    expect(JSON.stringify(open.next())).toContain(`${MARK} says hello`);

    await erasePerson(testClass.session, id);
    await testClass.control({ type: "stop" });
    const { journal } = open.next();
    expect(journal).toMatchObject({ from: 0 });
    expect(JSON.stringify([journal, frameFor(testClass.session, mate)])).not.toContain(MARK);
    await testClass.restart();
    expect(frameFor(testClass.session, mate).journal).toEqual(journal);
  });

  test("research data holds only those who agreed, and named data holds everyone", async () => {
    const testClass = await TestClass.playing(db());
    const { session } = testClass;
    await testClass.reachVote();
    for (const seat of testClass.awaited())
      await testClass.request(
        seat,
        testClass.answer(seat, testClass.table.prompts(seat)[0]!.choices[0]),
      );
    await testClass.control({ type: "stop" });
    const debrief = new Debrief(session, await takeSurvey(testClass, () => "Luck"));
    const seatsIn = async (naming: "names" | "pseudonyms") => {
      const files = unzipSync((await debriefDocument(debrief, makeDocument, "zip", naming)).body);
      const seats = (file: string, column: string) =>
        [...new Set(readCsv(files[file]!).map((row) => row[column]))].sort().join("");
      return {
        owners: [
          seats("standings.csv", "seat"),
          seats("ratings.csv", "from"),
          seats("ratings.csv", "to"),
          seats("answers.csv", "seat"),
        ],
        voters: seats("votes.csv", "voter"),
        seats: readCsv(files["seats.csv"]!).map((row) => [row.participant !== "", row.withheld]),
      };
    };
    const everyone = Array(4).fill("12345");
    expect((await seatsIn("pseudonyms")).owners).toEqual(everyone);

    // Seat 4 declines, and seat 5 never answers.
    await setTerms(session, "May we?");
    for (const seat of [1, 2, 3, 4])
      await answerConsent(session, testClass.personAt(seat), {
        terms: "May we?",
        agrees: seat < 4,
      });
    expect(countConsent(session)).toEqual({ agreed: 3, declined: 1, unanswered: 1 });
    const [named, research] = [await seatsIn("names"), await seatsIn("pseudonyms")];
    expect([named.owners, named.voters.length]).toEqual([everyone, 4]);
    expect(research).toEqual({
      owners: Array(4).fill("123"),
      voters: named.voters.replace(/[45]/g, ""),
      seats: [...Array(3).fill([true, "0"]), ...Array(2).fill([false, "1"])],
    });
    const workbook = await debriefDocument(debrief, makeDocument, "xlsx", "pseudonyms");
    const { results } = await readWorkbook(workbook.body);
    expect(results!.map(([, seat]) => seat)).toEqual(["seat", 1, 2, 3]);
  });

  test("an answer can be changed, a yes lapses with its words, and a no stands", async () => {
    const { session } = await TestClass.open(db(), { people: 2 });
    const [ana, ben] = [...session.participants.keys()] as [string, string];
    const withheld = () => [isWithheld(session, ana), isWithheld(session, ben)];
    expect(afterGame(session, ana).consent).toBeNull();

    await setTerms(session, "First");
    for (const id of [ana, ben]) await answerConsent(session, id, { terms: "First", agrees: true });
    await setTerms(session, "First");
    expect(withheld()).toEqual([false, false]);
    await answerConsent(session, ben, { terms: "First", agrees: false });
    expect(withheld()).toEqual([false, true]);

    await setTerms(session, "Second");
    expect((await answerConsent(session, ana, { terms: "First", agrees: true })).ok).toBe(false);
    expect(afterGame(session, ana).consent).toEqual({ terms: "Second", answer: null });
    await setTerms(session, null);
    expect(withheld()).toEqual([false, true]);
  });
});

describeOnServer("another app", () => {
  test("forgets an erased person too", async () => {
    const [first, second] = await startPeers();
    const testClass = await TestClass.open(first.db, { people: 5, sessions: first.sessions });
    valueOf(await testClass.launch());
    const id = await leaveTraces(testClass);
    const there = async () =>
      JSON.stringify(
        frameFor((await second.sessions.find(testClass.session.row.id))!, testClass.personAt(2)),
      );
    expect(await there()).toContain(`${MARK} and Co`);
    await erasePerson(testClass.session, id);
    expect(await there()).not.toContain(MARK);
    expect(await there()).toContain("Hello back");
  });
});

test("every file of acts says whose each row is, so that it can be withheld", () => {
  const ofActs = GAMES_AND_CASES.flatMap((game) => datasetsOf(game)).filter(
    ({ columns }) => "by" in columns,
  );
  const ownerless = ofActs.filter(({ columns }) => !OWNER_COLUMNS.some((name) => name in columns));
  expect([ofActs.length > 0, ownerless]).toEqual([true, []]);
});
