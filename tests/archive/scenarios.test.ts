// An activity is read through its own copy of its scenario, whatever the built-in one has become.

import { expect, onTestFinished, test } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { replayOf } from "@/lib/analysis/replay";
import { exportSession } from "@/lib/archive/session-file";
import type { Database } from "@/lib/db/database";
import { readMigrations } from "@/lib/db/migration-files.js";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import { ALL_CARDS } from "@/lib/games/promotion/deck";
import { standardDeck } from "@/lib/games/promotion/standard-deck";
import { buildGame, findRuleset, SCENARIOS } from "@/lib/games/registry";
import { consoleSource } from "@/lib/live/console/console-source";
import { FrameMaker } from "@/lib/live/frames";
import { studentSource } from "@/lib/live/student-source";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { recordOf } from "@/lib/tables/records";
import { restoreFixture, valueOf } from "../fixtures/stored";
import { describeOnEachDatabase } from "../support/database/databases";
import { refusal } from "../support/refusal";
import { TestClass } from "../tables/test-class";
import { edited, fixture, importBytes, restoreBytes } from "./files";

/** As a later release might, until the test ends. */
function editBuiltInDeck() {
  const [builtIn] = SCENARIOS;
  const original = { cards: standardDeck.cards, game: builtIn.game };
  onTestFinished(() => {
    standardDeck.cards = original.cards;
    builtIn.game = original.game;
  });
  // A copy, since tests of the rules freeze each state, and so the cards in it.
  const cards = structuredClone(original.cards);
  for (const [index, id] of ALL_CARDS.entries()) {
    const copies = cards[id].copies + 1;
    Object.assign(cards[id], { title: `Ward ${index}`, story: "On the ward.", copies });
  }
  cards.blame.family = "partnership";
  cards.humor.effect = { type: "duel", track: "power" };
  standardDeck.cards = cards;
  builtIn.game = buildGame({ game: "promotion", scenario: standardDeck });
}

/** A session's debrief, replay and slides, read afresh from the database. */
async function allThatIsSaid(db: Database, sessionId: string) {
  const sessions = new LiveSessions(db);
  const session = (await sessions.find(sessionId))!;
  const activity = (await sessions.activity(session, 1))!;
  const debrief = new Debrief(session, activity);
  const table = activity.tables[0]!;
  const slides = await makeDocument("slides", structuredClone(exportDataOf(debrief, "names")));
  const said = JSON.stringify([
    debrief.screen(null),
    debrief.screen(table),
    replayOf(table.game, recordOf(table, session.nameOf), "instructor"),
    activity.game.report.datasets.map(({ columns }) => columns),
    Buffer.from(slides).toString(),
  ]);
  await sessions.close();
  return said;
}

test("each built-in scenario has an id of its own, and passes its ruleset’s check", () => {
  expect(new Set(SCENARIOS.map(({ id }) => id)).size).toBe(SCENARIOS.length);
  for (const { scenario, game } of SCENARIOS)
    expect(findRuleset(game.about.id)!.schema.parse(scenario)).toEqual(scenario);
});

describeOnEachDatabase("a stored scenario", (db) => {
  const storedClass = async () => {
    await restoreFixture(db());
    return db().activity.findFirstOrThrow({ where: { game: "promotion" } });
  };

  test("editing the built-in deck changes no old debrief, and no old file’s", async () => {
    const before = await allThatIsSaid(db(), (await storedClass()).sessionId);
    expect(before).toContain("Collaborate");
    editBuiltInDeck();
    const { id, sessionId, scenario } = await storedClass();
    expect(await allThatIsSaid(db(), sessionId)).toBe(before);
    const imported = valueOf(await importBytes(db(), fixture("promotion")));
    expect(await db().activity.findMany({ where: { sessionId: imported } })).toMatchObject([
      { scenario },
    ]);

    // The same class with the edited deck as its copy shows that every title is read from there.
    await db().activity.update({ where: { id }, data: { scenario: standardDeck } });
    const after = await allThatIsSaid(db(), sessionId);
    const titles = Object.values((scenario as typeof standardDeck).cards).map(({ title }) => title);
    expect(after).toContain("Ward 7");
    // Ask is a card, and also how the teaching notes tell the instructor to put a question.
    const named = after.replaceAll(
      /\bAsk (?=(a|for|how|on|someone|the|what|whether|which|who)\b)/g,
      "",
    );
    expect(named.match(new RegExp(`.{0,40}\\b(${titles.join("|")})\\b`, "g"))).toBeNull();
  });

  test("a database from before scenarios gets what its backup would", async () => {
    await storedClass();
    const activities = () => db().activity.findMany({ orderBy: { id: "asc" } });
    const fromBackup = await activities();
    await db().$executeRaw`ALTER TABLE "Activity" DROP "scenario"`;
    const { sql } = readMigrations().find(({ name }) => name.endsWith("_activity-scenarios"))!;
    for (const statement of sql.trim().split(";\n")) await db().$executeRawUnsafe(statement);
    expect(await activities()).toEqual(fromBackup);
  });

  test("a file with a bad scenario is refused, naming the field", async () => {
    const { sessionId } = await storedClass();
    const spoil = (file: Buffer) =>
      edited(file, ({ rowsOf }) => {
        const scenario = structuredClone(standardDeck);
        scenario.cards.blame.copies = 1e9;
        rowsOf("Activity").find(({ game }) => game === "promotion")!.scenario = scenario;
      });
    const named = refusal(/scenario\.cards\.blame\.copies/);
    const own = valueOf(await exportSession(db(), sessionId));
    expect(await importBytes(db(), spoil(own))).toEqual(named);
    expect(await restoreBytes(db(), spoil(fixture("backup")))).toEqual(named);
  });

  test("stored options gain new defaults, and are not held to today’s limits", async () => {
    await storedClass();
    const withOptions = (options: object) =>
      edited(fixture("promotion"), ({ rowsOf }) => {
        for (const { sequence, events } of rowsOf("Entry"))
          if (sequence === 1) (events as { options: object }[])[0]!.options = options;
      });
    const sessions = new LiveSessions(db());
    onTestFinished(() => sessions.close());
    const session = await sessions.find(valueOf(await importBytes(db(), withOptions({ goal: 9 }))));
    expect(session!.tables[0]!.table.options).toMatchObject({ goal: 9, exclusion: "either" });
    expect(await importBytes(db(), withOptions({ goal: "far" }))).toEqual(refusal(/replayed/));
  });

  test("a launch keeps a copy, which reaches a student once and the console never", async () => {
    const testClass = await TestClass.playing(db());
    const { session } = testClass;
    const { story } = standardDeck.cards.humor;
    const source = studentSource(session, testClass.personAt(1));
    const frames = new FrameMaker(source);
    const { journal } = frames.next();
    expect(journal!.content).toMatchObject(standardDeck.cards);
    await testClass.reachVote();
    const polled = new FrameMaker(source, { id: journal!.id, length: journal!.items.length });
    const watched = new FrameMaker(consoleSource(session, { table: 1, secretsFrom: Date.now() }));
    for (const frame of [frames.next(), polled.next(), watched.next()])
      expect(JSON.stringify(frame)).not.toContain(story);

    editBuiltInDeck();
    await testClass.restart();
    expect(testClass.table.game.content!(1, null)).toMatchObject({ humor: { story } });
    const row = await db().activity.findFirstOrThrow({ where: { sessionId: session.row.id } });
    expect(
      buildGame(row)
        .optionFields.map(({ help }) => help)
        .join(),
    ).toContain("Humor");
  });
});
