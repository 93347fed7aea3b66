// The chart of Power and Status over time.

import type { Span, TimelineChart } from "@/lib/engine/chart";
import { counted, who, whoAll, type Phrase } from "@/lib/engine/phrase";
import { isOver, type TableRecord } from "@/lib/engine/report";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { TRACK_NAMES, TRACKS } from "../card";
import { compareAtBell } from "../standing";
import { allSeats } from "../state";
import type { Promotion } from "../types";
import { courseOf, shownCounts, type Course, type Standing } from "./course";

export function overTime(record: TableRecord<Promotion>): TimelineChart {
  const { state, options } = record;
  const course = courseOf(record);
  return {
    kind: "timeline",
    id: "power-and-status",
    title: "Power and Status over time",
    summary: summaryOf(record, course.standings.at(-1)),
    question: "When was this game decided?",
    xLabel: "Turn",
    xStart: 0,
    panels: TRACKS.map((track) => ({
      title: TRACK_NAMES[track],
      unit: "count",
      goal: { value: options.goal, label: "Goal" },
      series: allSeats(state).map((seat) => ({
        label: who(seat),
        look: seat,
        values: shownCounts(record, seat).map((counts) => counts?.[track] ?? null),
      })),
    })),
    shaded: { label: "Excluded", spans: exclusionsIn(course) },
  };
}

/** Each runs from the turn that caused it to the last slot sat out, or to the end of the chart. */
function exclusionsIn({ slots, standings }: Course): Span[] {
  return slots.flatMap(({ turn, play }) =>
    (typeof play === "string" ? [] : play.excluded).map((seat) => {
      const { excludedThrough } = atSeat(standings[turn]?.players ?? [], seat);
      return { seat, from: turn, to: Math.min(excludedThrough, slots.length) };
    }),
  );
}

function summaryOf(record: TableRecord<Promotion>, latest: Standing | undefined): Phrase {
  if (!latest || latest.turn === 0) return "No turn has been finished yet.";
  const { state, options } = record;
  const { outcome } = state;
  const { turn, players } = latest;
  const after = `After ${counted(turn, "turn")}`;
  const hiders = allSeats(state).filter((seat) => atSeat(players, seat).hidden);
  if (hiders.length > 0 && !isOver(record)) {
    return `${after}, ${whoAll(hiders)} kept their counts hidden. The gaps fill in when the game ends.`;
  }
  const ahead =
    outcome?.winners ??
    allSeats(state).filter((seat) =>
      players.every((other) => compareAtBell(atSeat(players, seat), other, options.goal) >= 0),
    );
  const names = whoAll(ahead);
  const counts = countsOfLoneSeat(latest, ahead);

  if (outcome?.ending === "promotion") return `${names} won promotion on turn ${turn}${counts}.`;
  if (ahead.length === players.length) {
    return `${after}, everyone ${outcome ? "finished level at the bell" : "stood level"}.`;
  }
  const verb = outcome ? "finished ahead at the bell" : "stood nearest to promotion";
  return `${after}, ${names} ${verb}${counts}.`;
}

function countsOfLoneSeat({ players }: Standing, [seat, ...others]: Seat[]): string {
  if (seat === undefined || others.length > 0) return "";
  const { power, status } = atSeat(players, seat);
  return `, with ${power} Power and ${status} Status`;
}
