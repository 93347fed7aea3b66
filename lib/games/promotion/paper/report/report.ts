// Promotion's report, for a class in which some tables may have played with the box.

import { sumBy } from "es-toolkit";
import type { Chart } from "@/lib/charts/kinds";
import { counted } from "@/lib/engine/phrase";
import type { PlayerReport } from "@/lib/engine/report/player-report";
import type { Report } from "@/lib/engine/report/report";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Table } from "../../report/account";
import { turningPointsIn } from "../../report/turning-points";
import { progress } from "../../standing";
import type { Promotion } from "../../types";
import { cardOf, type Score } from "../sheet";
import { cardsKnown, turnsAt } from "./account";
import { withPaperRows } from "./datasets";
import { findingsWithPaper, measureWithPaper } from "./findings";

export function withPaperTables(report: Report<Promotion>): Report<Promotion> {
  return {
    ...report,
    paperNote,
    datasets: report.datasets.map(withPaperRows),
    measures: report.measures.map(measureWithPaper),
    findings: (records) => findingsWithPaper(report.findings, records),
    deals: (record, viewer) => (record.paper ? null : (report.deals?.(record, viewer) ?? null)),
    charts: (record) =>
      report.charts(record).flatMap((chart) => (record.paper ? asRecorded(chart, record) : chart)),
    turningPoints: (record) =>
      record.paper ? turningPoints(record) : (report.turningPoints?.(record) ?? []),
    playerReport(record, sitting) {
      const full = report.playerReport(record, sitting);
      return record.paper ? playerReport(full, record, sitting.seat) : full;
    },
  };
}

function paperNote(record: Table): string {
  const { known, of } = cardsKnown([record]);
  const cards =
    known === 0 ? "" : known === of ? ", with every card" : `, with ${known} of ${of} cards`;
  return `Played with paper cards. Turns and points were recorded${cards}, but not votes, trades, promises or alliances.`;
}

function asRecorded(chart: Chart, record: Table): Chart | [] {
  if (chart.kind === "timeline" && chart.shaded) {
    const turns = turnsAt(record);
    const spans = turns.flatMap(({ turn: from, excluded, after }) =>
      excluded.map((seat) => ({
        seat,
        from,
        to: Math.min(atSeat(after, seat).excludedThrough, turns.length),
      })),
    );
    return { ...chart, shaded: { ...chart.shaded, spans } };
  }
  if (chart.id !== "points-by-source") return chart;
  // Only its card tells where a point came from.
  const { known, of } = cardsKnown([record]);
  if (known === 0) return [];
  if (known === of) return chart;
  const summary = `Only the ${known} of ${of} turns whose card was recorded. ${chart.summary}`;
  return { ...chart, headline: undefined, summary };
}

function turningPoints(record: Table): ReturnType<typeof turningPointsIn> {
  const { cards, options } = record.state;
  const steps = (scores: Score[]): number[] => scores.map((each) => progress(each, options.goal));
  const turns = turnsAt(record).map((each) => {
    const { turn, seat: actor, excluded, changes, before, after } = each;
    const card = cardOf(each);
    // A loss in one's own turn may have been the card's price.
    const struck = changes.map(({ seat }) => seat).filter((seat) => seat !== actor);
    return {
      play: { turn, actor, excluded, struck, title: card && cards[card].title },
      before: steps(before),
      after: steps(after),
    };
  });
  return turningPointsIn(record, turns);
}

function playerReport(
  { standing, panels, prompts }: PlayerReport,
  record: Table,
  seat: Seat,
): PlayerReport {
  const turns = turnsAt(record);
  const points = (inOwnTurns: boolean, sign: 1 | -1): number =>
    sumBy(
      turns.filter((turn) => (turn.seat === seat) === inOwnTurns).flatMap(({ changes }) => changes),
      (change) => (change.seat === seat ? Math.max(0, sign * change.moved) : 0),
    );
  const balance = (own: boolean): string =>
    `you gained ${counted(points(own, 1), "point")} and lost ${points(own, -1)}`;
  const details = [
    `In your own turns ${balance(true)}.`,
    `In other players’ turns ${balance(false)}.`,
  ];
  return {
    ...{ standing, panels, habits: [] },
    details: [...(turns.length > 0 ? details : []), paperNote(record)],
    prompts,
  };
}
