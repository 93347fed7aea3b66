// A seat changes hands late in a game, and what was done before stays with whoever did it.

import { describe, expect, test } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { describeReport } from "@/lib/analysis/personal/report";
import { replayOf } from "@/lib/analysis/replay";
import { everySlide } from "@/lib/exports/slides/deck";
import { dealStyles } from "@/lib/engine/bots/bot";
import { phraseToText } from "@/lib/engine/phrase";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { detailOf } from "@/lib/live/console/table-detail";
import { playersAt } from "@/lib/sessions/survey/ratings";
import type { LoggedEvent, StoredOccupant, TableEvent } from "@/lib/tables/log/events";
import { recordOf } from "@/lib/tables/records";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { emptySession, openTable } from "../analysis/seated-class";
import { findGame, scenarioOf } from "../support/games";

const game = findGame("promotion")!;
const NAMES = ["Tessa", "Ben", "Cy", "Dev", "Eli"];
const LAST_TURN = 22;

/** Stopped as the last turn begins, after every seat has gone to these holders. */
function stoppedClass(holders: StoredOccupant[]) {
  const session = emptySession([...NAMES, ...NAMES.map((name) => `Late ${name}`)]);
  const table = openTable(game, 1, [...session.participants.keys()].slice(0, NAMES.length));
  const random = seededRandom(2);
  const styles = dealStyles(game, "mixed", NAMES.length, random);
  const { events } = playOut(game, { number: 1, options: game.options.parse({}), styles, random });
  const apply = (...events: (LoggedEvent | TableEvent)[]) => {
    const sequence = table.log.sequence + 1;
    const at = sequence * 1000;
    table.apply({ sequence, commandId: `c${sequence}`, by: "person", seat: null, at, events });
  };
  for (const { event } of events) if (game.turn!(table.match.state) < LAST_TURN) apply(event);
  holders.forEach((holder, at) => apply({ type: "table/seat-handed", seat: at + 1, holder }));
  apply({ type: "table/stopped" });
  return {
    session,
    table,
    debrief: new Debrief(session, {
      id: "a",
      number: 1,
      scenario: scenarioOf(game),
      game,
      tables: [table],
    }),
  };
}

/** The sentences about single moments, with `now` for each seat that they leave open. */
function sentences({ session, table, debrief }: ReturnType<typeof stoppedClass>, now: string[]) {
  const { charts, relationships } = debrief.screen(table).tables[0]!;
  const told = ({ polls, deals }: Omit<NonNullable<typeof relationships>, "flows">) => ({
    votes: polls.map(({ about }) => about),
    trades: deals!.trades.map(({ text }) => text),
    promises: deals!.promises.map(({ text }) => text),
  });
  const lists = [
    charts[0]!.marks!.map(({ text }) => text),
    ...Object.values(told(relationships!)),
    ...Object.values(told(detailOf(table, "instructor", session.nameOf))),
  ];
  return lists.map((list) => list.map((text) => phraseToText(text, (seat) => now[seat - 1]!)));
}

describe.each([
  ["a bot", NAMES.map(() => ({ bot: "random" })), "a bot"],
  ["a latecomer", NAMES.map((_, at) => ({ participant: `p${NAMES.length + at}` })), "Late Tessa"],
])("when %s takes a seat in the last turn", (_, holders, taker) => {
  const changed = stoppedClass(holders);
  const footnote = `Seat 1: Tessa, then ${taker} from turn ${LAST_TURN}.`;

  test("turning points, votes and deals read as if nobody had left", () => {
    const unchanged = sentences(stoppedClass([]), NAMES);
    for (const list of unchanged) expect(list).not.toEqual([]);
    expect(sentences(changed, Array(NAMES.length).fill("Somebody else"))).toEqual(unchanged);
  });

  test("the console and the table's slide each say so once", () => {
    const { session, table, debrief } = changed;
    expect(detailOf(table, "public", session.nameOf).handovers[0]).toBe(footnote);
    const slides = everySlide(game, exportDataOf(debrief, "names"));
    const slide = JSON.stringify(slides.find(({ id }) => id === "table-1-power-and-status")!.items);
    expect(slide.split("Tessa, then")).toHaveLength(2);
    expect(slide).toContain(footnote);
  });

  test("the replay and the reports keep the first players' names", () => {
    const { session, table } = changed;
    const steps = replayOf(game, recordOf(table, session.nameOf), "instructor");
    expect(new Set(steps.map(({ lineup }) => lineup))).toEqual(new Set([0]));
    const given = playersAt(table).flatMap(
      (player) => describeReport(session, table, player, null).promises?.given ?? [],
    );
    expect(given).not.toEqual([]);
    expect(JSON.stringify(given)).not.toMatch(/Late|bot/i);
  });
});
