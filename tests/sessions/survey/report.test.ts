import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { createDocumentWorker } from "@/lib/exports/document-worker";
import { personalPdf } from "@/lib/exports/pdf/personal-report";
import { namedReports, reportsZip } from "@/lib/exports/report-files";
import type { Recipient } from "@/lib/analysis/personal/recipient";
import { describeReport, shareText } from "@/lib/analysis/personal/report";
import type { PlayerReport } from "@/lib/engine/report/player-report";
import type { By } from "@/lib/engine/seat";
import { cookTheBooks } from "@/lib/games/cook-the-books/game";
import { officeGossip } from "@/lib/games/office-gossip/game";
import { playerAt } from "@/lib/sessions/survey/ratings";
import type { LoggedEvent } from "@/lib/tables/log/events";
import type { Table } from "@/lib/tables/table";
import { readPdf } from "../../exports/read-back";
import { emptySession, openTable, seatedClass } from "../../analysis/seated-class";
import { tableOf } from "../../games/cook-the-books/table";
import { GOSSIP, GossipTable } from "../../games/office-gossip/table";
import { workedGame } from "../../games/promotion/worked-game";
import { bundle } from "../../support/bundle.js";
import { GAMES_AND_CASES } from "../../support/games";
import { promotion } from "../../games/promotion/standard";

const at = (seat: number) => ({ seat, held: () => true });
const habits = (style: Pick<PlayerReport, "habits">) =>
  style.habits.map(({ label, own, others }) => `${label}: ${shareText(own)}, ${shareText(others)}`);
const lines = ({ panels }: PlayerReport) => panels.map(({ series }) => series.map((s) => s.values));

function apply(table: Table, by: By, events: LoggedEvent[]) {
  table.apply({ sequence: table.log.sequence + 1, commandId: "c", by, seat: null, at: 0, events });
}

describe("a game worked out by hand", () => {
  test("Promotion", () => {
    const record = workedGame().record("person");
    const third = promotion.report.playerReport(record, at(3));
    expect(lines(third)[0]).toEqual([
      [2, 2, 2, 3, 3, 3],
      [2, 2, 2, 2, 2, 8 / 3],
    ]);
    expect(habits(third)).toContain("Seeking approval: 1 of 1, 2 of 2");
    expect(habits(third)).toContain("Force: –, 1 of 3");
    expect(third.promises!.given).toEqual([
      { turn: 1, text: "You promised {1} to vote Up on {1's} next play.", outcome: "Broken" },
    ]);
    expect(promotion.report.playerReport(record, at(1)).promises).toEqual({
      summary: "You made no promises. Others made you 2: 1 kept and 1 broken.",
      given: [],
    });
    expect(promotion.report.objectiveMeasures(record).influence!.values).toEqual([3, 4, 3, 1]);
  });

  test("Office Gossip", () => {
    // The gossip asks for a slandered pile, and 5 follows; then 4, the gossip and 2 point at 3.
    const game = new GossipTable().whisper({ [GOSSIP]: "slander" });
    game.point(GOSSIP, GOSSIP, 5).point(3, 4, GOSSIP, 2).timeOut().timeOut().timeOut();
    const playerReport = officeGossip.report.playerReport(game.record("person"), at(GOSSIP));
    expect(lines(playerReport)).toEqual([
      [
        [0, 1],
        [0, 0.75],
      ],
      [
        [0, 1],
        [0, 0.5],
      ],
    ]);
    expect(habits(playerReport)).toEqual([
      "Pointed first: 0 of 1, 2 of 3",
      "Pointed at the scapegoat: 1 of 1, 2 of 3",
      "Asked for the pile: 0 of 1, 0 of 3",
      "Whispered Slander: 1 of 1, –",
    ]);
    const { influence } = officeGossip.report.objectiveMeasures(game.record());
    expect(influence!.values).toEqual([1, 0, 0, 2, 0]);
  });

  test("Cook the Books", () => {
    const game = tableOf("A a B b").play("audit cook fair cook").vote(2, 1, 1, 1);
    const record = game.play("- cook fair fair").record("person");
    const playerReport = cookTheBooks.report.playerReport(record, at(2));
    expect(playerReport.standing).toBe("Your seat was an accountant at Albion.");
    expect(lines(playerReport)[0]).toEqual([
      [0, 1, 2],
      [0, 1 / 3, 1 / 3],
    ]);
    expect(habits(playerReport)).toEqual([
      "Cooked the books: 2 of 2, 1 of 5",
      "Cooked when behind: 1 of 1, –",
      "Voted with the result: 1 of 1, 2 of 3",
      "Voted to bench an auditor: 1 of 1, 2 of 3",
    ]);
    const { influence, trust } = cookTheBooks.report.objectiveMeasures(record);
    expect([influence!.values, trust!.values]).toEqual([
      [0, 1, 1, 1],
      [2, 0, 2, 1],
    ]);
  });
});

test("each of a seat's two holders is told their part, and credited with their own moves", () => {
  const session = emptySession(["Ana", "Ben", "Cy", "Di", "Late"]);
  const table = openTable(promotion, 1, ["p0", "p1", "p2", "p3"]);
  // Ben promises and votes. Late takes his seat as turn 2 begins, and plays Blame.
  const events = workedGame()
    .record()
    .events.map(({ event }) => event);
  const cut = events.findIndex((event) => event.type === "card-played" && event.card === "blame");
  apply(table, "person", events.slice(0, cut));
  const handed = { type: "table/seat-handed", seat: 2, holder: { participant: "p4" } };
  apply(table, "instructor", [handed]);
  apply(table, "person", [...events.slice(cut), { type: "table/stopped" }]);
  const [ben, late] = ["p1", "p4"].map((id) =>
    describeReport(session, table, playerAt(table, id)!, null),
  );

  expect(ben!.story.join(" ")).toContain("You held this seat from the start to turn 2.");
  expect([ben!.style!.habits, ben!.promises!.given.map(({ outcome }) => outcome)]).toEqual([
    [],
    ["Kept"],
  ]);
  expect(late!.story.join(" ")).toContain("You held this seat from turn 2 to the end.");
  expect([habits(late!.style!)[0], late!.promises!.given]).toEqual(["Force: 1 of 1, 0 of 2", []]);
});

test.each(GAMES_AND_CASES.map((game) => [game.about.id, game] as const))(
  "%s has a report for every seat, whether it was finished or stopped",
  (_, game) => {
    const { session, activity } = seatedClass(game, 2).debrief;
    const [finished, stopped] = activity.tables;
    apply(stopped!, "instructor", [{ type: "table/stopped" }]);
    const received = { raters: 3, means: { influence: 2, respect: 3, trust: 4 } };
    for (const table of [finished!, stopped!]) {
      for (const { person } of table.occupancy.stints) {
        const report = describeReport(session, table, playerAt(table, person)!, received);
        expect(report.story[0]!.includes("stopped")).toBe(table === stopped);
        expect(JSON.stringify(Object.values(report))).not.toMatch(/\{\d|NaN|undefined/);
      }
    }
  },
);

describe("as files", async () => {
  const documentWorker = createDocumentWorker(await bundle("lib/exports/document-thread.ts"));
  const NAMES = ["Łukasz", "Nguyễn", "Ольга", "=1+1", "<b>", "../CON"];
  const { session, activity } = seatedClass(promotion, 2, [...NAMES, "王芳"]).debrief;
  const recipientOf = (index: number) => {
    const table = activity.tables.find((each) => playerAt(each, `p${index}`))!;
    const player = playerAt(table, `p${index}`)!;
    const report = async () => describeReport(session, table, player, null);
    return { session, table, player, report } as Recipient;
  };

  test("the ZIP has a PDF for each, under a safe name of its own", async () => {
    const files = await namedReports([0, 1, 2, 3, 4, 5, 5].map(recipientOf));
    const zip = await new Response(reportsZip(documentWorker, files)).arrayBuffer();
    const entries = Object.entries(unzipSync(new Uint8Array(zip)));
    expect(entries.map(([name]) => name)).toEqual([
      "łukasz-table-1-seat-1.pdf",
      "nguyễn-table-1-seat-2.pdf",
      "ольга-table-1-seat-3.pdf",
      "1-1-table-1-seat-4.pdf",
      "b-table-1-seat-5.pdf",
      "con-table-1-seat-6.pdf",
      "con-table-1-seat-6-2.pdf",
    ]);
    for (const [index, name] of NAMES.entries()) {
      const [first] = await readPdf(entries[index]![1]);
      expect(first!.split("\n")[0]).toBe(name);
    }
  });

  test("reports that are asked for at once each come to whoever asked", async () => {
    const pdfs = [0, 2].map(async (index) =>
      documentWorker.report(await recipientOf(index).report()),
    );
    const pages = await Promise.all(pdfs.map(async (pdf) => (await readPdf(await pdf))[0]!));
    expect(pages.map((page) => page.split("\n")[0])).toEqual(["Łukasz", "Ольга"]);
  });

  test("a PDF does not trouble a student with the server's fonts", async () => {
    const [first] = await readPdf(await personalPdf(await recipientOf(6).report(), []));
    expect(first).toContain("Your style");
    expect(first).not.toMatch(/font/i);
  });
});
