// The tutorial's game leaves nearly everything to the defaults, so this is their test too.

import { unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { Recipient } from "@/lib/analysis/personal/recipient";
import type { Database } from "@/lib/db/database";
import { debriefDocument } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import { personalPdf } from "@/lib/exports/pdf/personal-report";
import * as registry from "@/lib/games/registry";
import { consoleSource } from "@/lib/live/console/console-source";
import { seatScene } from "@/lib/live/student-source";
import { respond } from "@/lib/sessions/survey/responses";
import { readCsv, readDeck, readPdf, readWorkbook } from "../../exports/read-back";
import { describeOnEachDatabase } from "../../support/database/databases";
import { TestClass, valueOf } from "../../tables/test-class";
import { sealedBids, type SealedBids } from "./game";

function playing(db: Database) {
  const registered = { id: "sealed-bids", scenario: {}, game: sealedBids };
  const spies = [
    vi.spyOn(registry, "findScenario").mockReturnValue(registered),
    vi.spyOn(registry, "buildGame").mockReturnValue(sealedBids),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return TestClass.playing(db, { people: 2, game: "sealed-bids" });
}

describeOnEachDatabase("a class that plays the tutorial’s game", (db) => {
  test("goes from a live table to its debrief, deck, data, survey and reports", async () => {
    const testClass = await playing(db());
    const bid = (seat: number, price: unknown) =>
      testClass.request(seat, testClass.answer(seat, price));
    const [cost, worth] = (testClass.table.match.state as SealedBids["state"]).limits;
    const scores = [50 - cost!, worth! - 50];

    expect(seatScene(testClass.session, testClass.table, 1).prompts).toEqual([
      { id: "bid", seat: 1, kind: "bid", choices: [], optional: false },
    ]);
    expect(testClass.table.attention.question.since).toBe(testClass.table.openedAt);
    for (const price of [101, 4.5, "40", null])
      expect(await bid(1, price)).toMatchObject({ reason: expect.stringContaining("0 to 100") });
    valueOf(await bid(1, 40));
    expect(testClass.lines(2)).toContain("{1} named a price.");
    valueOf(await bid(2, 60));
    await testClass.restart();

    const { session, sessions } = testClass;
    expect(JSON.stringify(consoleSource(session).screen())).toContain("Game over");
    const activity = (await sessions.activity(session, 1))!;
    const ratings = [{ player: 1, influence: 4, respect: 5, trust: 1 } as const];
    const personId = testClass.personAt(1);
    valueOf(await respond({ session, activity, table: 1, personId }, { ratings, answers: [] }));

    const debrief = new Debrief(session, activity);
    expect(JSON.stringify(debrief.screen(activity.tables[0]!))).toContain(
      `{1} ${scores[0]} and {2} ${scores[1]}`,
    );
    const file = async (format: "pptx" | "pdf" | "xlsx" | "zip") =>
      (await debriefDocument(debrief, makeDocument, format, "names")).body;
    const scored = `${scores[0]} and ${scores[1]} euros`;
    expect(readDeck(await file("pptx"))[1]!.texts.join(" ")).toContain(scored);
    expect((await readPdf(await file("pdf")))[1]).toContain(scored);
    expect(JSON.stringify(await readWorkbook(await file("xlsx")))).toContain("score, in euros");
    expect(readCsv(unzipSync(await file("zip"))["seats.csv"]!)).toMatchObject([
      { role: "seller", company: "", score: `${scores[0]}` },
      { role: "buyer", company: "", score: `${scores[1]}` },
    ]);

    const report = await Recipient.allIn(db(), session, activity)[1]!.report();
    const [page] = await readPdf(await personalPdf(report));
    expect(page).toContain(`Your score, in euros: ${scores[1]}.`);
    expect(page).not.toContain("Your style");
  });
});
