// Each game is stopped at every step of seeded play, and its debrief set against its players' screens.

import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { makeDocument } from "@/lib/exports/document";
import { datasetsOf, rowsOf } from "@/lib/exports/data/files";
import { resultsSheet } from "@/lib/exports/data/results-sheet";
import { describeReport } from "@/lib/analysis/personal/report";
import { everySlide } from "@/lib/exports/slides/deck";
import type { Game } from "@/lib/engine/game";
import { seatsUpTo } from "@/lib/engine/seat";
import { playersAt } from "@/lib/sessions/survey/ratings";
import type { Entry } from "@/lib/tables/log/events";
import { foldTable } from "@/lib/tables/log/fold";
import type { Table } from "@/lib/tables/table";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { atRandom, playThrough } from "../games/playthrough";
import type { Told } from "./last-screens/agreement";
import { cookTheBooks } from "./last-screens/cook-the-books";
import { officeGossip } from "./last-screens/office-gossip";
import { promotion } from "./last-screens/promotion";
import { readCsv, readWorkbook } from "../exports/read-back";
import { emptySession } from "./seated-class";
import { findGame, GAMES, scenarioOf } from "../support/games";

/** `reaches` are events that the seeds must bring about. */
const CASES = [
  {
    id: "promotion",
    agree: promotion,
    seatCount: 4,
    seeds: [1, 2],
    lastRound: 4,
    reaches: ["promise-made", "trade-made", "ballots-shown", "play-challenged"],
  },
  {
    id: "office-gossip",
    agree: officeGossip,
    seatCount: 6,
    seeds: [1, 2, 44],
    options: { littlePeople: true },
    reaches: ["gift-made"],
  },
  {
    id: "cook-the-books",
    agree: cookTheBooks,
    seatCount: 6,
    seeds: [1, 2, 3, 4],
    // Otherwise random play ends in the first round, with an accountant's Audit.
    options: { illegalAudit: "refused" },
    reaches: ["ballots-shown"],
  },
];

/** At every so many steps, the log is folded afresh and the files are written and read back. */
const FILES_EVERY = 45;

const text = (cell: unknown) => `${typeof cell === "boolean" ? Number(cell) : (cell ?? "")}`;

function debriefOf(table: Table) {
  const session = emptySession(table.seats.map((seat) => `Pupil ${seat}`));
  return new Debrief(session, {
    id: "a",
    number: 1,
    scenario: scenarioOf(table.game),
    game: table.game,
    tables: [table],
  });
}

function toldOf(table: Table): Told {
  const debrief = debriefOf(table);
  const { tables } = exportDataOf(debrief, "names");
  const files = new Map(
    [resultsSheet(table.game, tables), ...datasetsOf(table.game)].map((dataset) => [
      dataset.file,
      rowsOf(dataset, tables[0]!.record).map((row) =>
        Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, text(cell)])),
      ),
    ]),
  );
  return {
    table: debrief.screen(table).tables[0]!,
    findings: debrief.charts(null),
    rows: (file) => files.get(file)!,
    reports: playersAt(table).map((player) => describeReport(debrief.session, table, player, null)),
  };
}

async function writtenRows(table: Table): Promise<Told["rows"][]> {
  const exportData = exportDataOf(debriefOf(table), "names");
  const files = unzipSync(await makeDocument("zip", exportData));
  const book = await readWorkbook(await makeDocument("xlsx", exportData));
  const inBook = (file: string) => {
    const [headings, ...rows] = book[file.replace(".csv", "")]!;
    return rows.map((row) =>
      Object.fromEntries(headings!.map((name, at) => [name, text(row[at])])),
    );
  };
  return [inBook, (file) => (files[file] ? readCsv(files[file]) : inBook(file))];
}

async function logOf(game: Game, plan: (typeof CASES)[number], seed: number) {
  const { seatCount, lastRound } = plan;
  const { kit } = await import(`../games/${game.about.id}/kit.ts`);
  const options = game.options.parse(plan.options ?? {});
  const setup = { game, kit, seatCount, optionSet: "defaults", options, seed };
  const holders = seatsUpTo(seatCount).map((seat) => ({ participant: `p${seat - 1}` }));
  const opening = { type: "table/opened", options, pace: "standard", minutes: null, holders };
  return playThrough(setup, atRandom, lastRound).map(({ input, events }, index): Entry => ({
    sequence: index + 1,
    commandId: `c${index}`,
    by: input.type === "move" ? "person" : input.type === "expire" ? "timeout" : "instructor",
    seat: input.type === "move" ? input.seat : null,
    at: index * 1000,
    events: index === 0 ? [opening, ...events] : events,
  }));
}

test("every game is checked", () => {
  expect(CASES.map(({ id }) => id).sort()).toEqual(GAMES.map(({ about }) => about.id).sort());
});

describe.each(CASES)("$id", (plan) => {
  const { id, agree, seeds, reaches } = plan;
  const game = findGame(id)!;
  const identity = { id: "t", number: 1, game };

  test("wherever it is stopped, every screen and file ends as the players' screens did", async () => {
    const reached = new Set<string>();
    for (const seed of seeds) {
      const log = await logOf(game, plan, seed);
      const running = foldTable(identity, log.slice(0, 1));
      for (const [step, entry] of log.entries()) {
        if (step > 0) running.apply(entry);
        for (const { type } of entry.events) reached.add(type);
        const views = running.seats.map((seat) => game.view(running.match.state, seat));
        const seen = { views, histories: running.match.histories } as never;
        const cutShort = step < log.length - 1;
        try {
          Object.assign(running.controls, { stopped: cutShort });
          const told = toldOf(running);
          Object.assign(running.controls, { stopped: false });
          agree(seen, told);
          if (step % FILES_EVERY !== FILES_EVERY - 1 || !cutShort) continue;

          const stop = { ...log[step + 1]!, by: "instructor", events: [{ type: "table/stopped" }] };
          const table = foldTable(identity, [...log.slice(0, step + 1), stop as Entry]);
          const afresh = toldOf(table);
          expect({ ...afresh, rows: null }).toEqual({ ...told, rows: null });
          for (const rows of await writtenRows(table)) agree(seen, { ...afresh, rows });
          const deck = everySlide(game, exportDataOf(debriefOf(table), "names"));
          expect(JSON.stringify(deck.find(({ id }) => id === "results-1"))).toContain(
            told.table.stage,
          );
        } catch (cause) {
          throw new Error(`Seed ${seed}, stopped at step ${step}`, { cause });
        }
      }
    }
    expect([...reached]).toEqual(expect.arrayContaining(reaches));
  }, 60_000);
});
