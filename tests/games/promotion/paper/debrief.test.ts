import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { sharedMeasures } from "@/lib/analysis/compare/shared-measures";
import { describeReport } from "@/lib/analysis/personal/report";
import { replayOf } from "@/lib/analysis/replay";
import { bookmarkMarks } from "@/lib/analysis/table/bookmarks";
import type { Database } from "@/lib/db/database";
import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { debriefDocument, participationFile } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import { playerAt } from "@/lib/sessions/survey/ratings";
import { recordOf } from "@/lib/tables/records";
import { readCsv, readDeck } from "../../../exports/read-back";
import { describeOnDatabase } from "../../../support/database/databases";
import { valueOf } from "../../../tables/test-class";
import { paperClass, turn } from "./paper-class";

/** Table 1 played five turns on paper, with one slip that was mended. Table 2 had screens. */
async function played(db: Database) {
  const made = await paperClass(db, {}, 8);
  await made.record(
    turn(1, "claim", "1 power +1"),
    turn(2, null, "4 power -1"),
    turn(3, "humor", "3 status +2"),
    turn(4, "pass"),
    turn(1, "blame", "1 power +1", "3 power -1"),
  );
  valueOf(await made.edit({ type: "mend", number: 2, turn: turn(2, null, "1 power -1") }));
  valueOf(await made.room.control({ type: "stop" }));
  return { ...made, paper: recordOf(made.room.table, made.room.session.nameOf) };
}

describeOnDatabase("a paper table's debrief", (db) => {
  test("its charts are of the sheet as it was left, and say what was recorded", async () => {
    const { room, debrief, paper } = await played(db());
    const [table] = debrief().screen(room.table).tables;
    expect(table).toMatchObject({
      stage: "5 turns",
      paperNote: expect.stringContaining("with 3 of 4 cards, but not votes, trades"),
      relationships: { polls: [], deals: null },
    });
    const [chief, , sources, harm] = table!.charts;
    expect(chief).toMatchObject({
      panels: [
        { series: [{ values: [2, 3, 2, 2, 2, 3] }, {}, {}, { values: [2, 2, 2, 2, 2, 2] }] },
        {},
      ],
    });
    expect(sources!.summary).toMatch(/^Only the 3 of 4 turns whose card was recorded/);
    expect(harm).toMatchObject({
      headline: undefined,
      summary: expect.stringContaining("not recorded"),
    });
    expect(debrief().screen(null).paperNote).toMatch(/^Table 1 played with paper cards/);
    expect(replayOf(room.table.game, paper, "public").at(-1)!.text).toMatch(
      /^Turn 2 was corrected/,
    );
    const bookmark = { key: "3.0", at: 0, gameEvents: 3, text: "", secret: false, note: "" };
    expect(bookmarkMarks(debrief().activity.game, paper, [bookmark])).toMatchObject([{ step: 1 }]);
    const steps = replayOf(room.table.game, paper, "public");
    expect(steps.find(({ text }) => text.includes("Humor"))).toMatchObject({ turn: 3 });
  });

  test("it changes no finding or measure that rests on what it did not record", async () => {
    const { debrief, paper } = await played(db());
    const { game } = debrief().activity;
    const screens = [2, 3, 4].map((number) => {
      const random = seededRandom(number);
      const record = playOut(game, {
        number,
        options: paper.options,
        styles: dealStyles(game, "mixed", 5, random),
        random,
      });
      const events = record.events.map((each) => ({ ...each, by: "person" as const }));
      return { ...record, number, events, attended: true };
    });
    const without = new Map(game.report.findings(screens).map(({ chart }) => [chart.id, chart]));
    const findings = game.report.findings([paper, ...screens]);
    const leftOut = findings.filter(({ scope }) => scope === "1 on paper, not counted");
    expect(leftOut.map(({ chart }) => chart.id)).toEqual(
      expect.arrayContaining(["votes-by-place", "reciprocity", "style"]),
    );
    for (const { chart } of leftOut) {
      const alone = without.get(chart.id)!;
      const summary = `${alone.summary} The paper table did not record this, and is left out.`;
      expect(chart).toEqual({ ...alone, summary });
    }
    const points = findings.find(({ chart }) => chart.id === "points-by-source")!;
    expect(points.chart.summary).toContain("only where a card was recorded: 3 of 4 turns");
    expect(points.chart).not.toMatchObject({
      series: (without.get("points-by-source") as { series: unknown }).series,
    });

    const known = [...game.report.measures, ...sharedMeasures(game)].filter((measure) =>
      measure.unit === "share"
        ? measure.cases(paper, () => true).length > 0
        : measure.value(paper) !== null,
    );
    expect(known.map(({ id }) => id)).toEqual(["early-lead", "final-gap"]);
  });

  test("the data files leave empty what it did not record, and the slides name it", async () => {
    const { debrief } = await played(db());
    const made = async (format: "zip" | "pptx") =>
      (await debriefDocument(debrief(), makeDocument, format, "names")).body as Uint8Array;
    const files = unzipSync(await made("zip"));
    const rows = (file: string) => readCsv(files[file]!).filter(({ table }) => table === "1");
    expect(readCsv(files["tables.csv"]!).map(({ paper }) => paper)).toEqual(["1", "0"]);
    expect(rows("plays.csv").map(({ card }) => card)).toEqual([
      "claim",
      "",
      "humor",
      "pass",
      "blame",
    ]);
    expect(rows("plays.csv")[4]).toMatchObject({
      target: "3",
      challenges: "",
      blocked: "",
      up: "",
      hand: "",
    });
    expect(rows("standings.csv").at(-2)).toMatchObject({
      power: "1",
      status: "4",
      hidden: "",
      cards: "",
    });
    expect(
      rows("points.csv").map(({ seat, change, source }) => `${seat} ${change} ${source}`),
    ).toEqual(["1 1 own", "1 -1 ", "3 2 votes", "1 1 own", "3 -1 attacks"]);
    expect(rows("acts.csv").map(({ from, to, kind }) => `${from} ${to} ${kind}`)).toEqual([
      "2 1 attack",
      "1 3 attack",
    ]);
    expect(
      readCsv(files["codebook.csv"]!).find(({ file }) => file === "votes.csv")!.meaning,
    ).toContain("A paper table has no rows");

    const sittings = readCsv(participationFile(debrief()).body as Uint8Array);
    expect(new Set(sittings.map(({ table, moves }) => `${table}:${moves}`))).toEqual(
      new Set(["1:", "2:0"]),
    );

    const slides = readDeck(await made("pptx")).map(({ texts }) => texts.join(" "));
    expect(slides[0]).toContain("1 on paper, as recorded");
    expect(slides.find((slide) => slide.includes("Table 1:"))).toContain(
      "paper cards, as recorded",
    );
  });

  test("a personal report has the player's line, and no habits or promises", async () => {
    const { room } = await played(db());
    const report = describeReport(
      room.session,
      room.table,
      playerAt(room.table, room.personAt(1))!,
      null,
    );
    expect(report).toMatchObject({ style: null, promises: null, line: { xLabel: "Turn" } });
    expect(report.details).toEqual([
      "In your own turns you gained 2 points and lost 0.",
      "In other players’ turns you gained 0 points and lost 1.",
      expect.stringMatching(/^Played with paper cards/),
    ]);
  });

  test("a table that recorded nothing has no figure, and its documents can still be made", async () => {
    const { room, debrief } = await paperClass(db());
    valueOf(await room.control({ type: "stop" }));
    expect(debrief().screen(null)).toMatchObject({ findings: [], overTime: null });
    const gap = room.table.game.report.measures.find(({ id }) => id === "final-gap");
    expect(gap?.unit === "count" && gap.value(recordOf(room.table, String))).toBeNull();
    const { body } = await debriefDocument(debrief(), makeDocument, "pptx", "names");
    expect(readDeck(body as Uint8Array)[1]!.texts).toContain("Table 1 · paper");
  });
});
