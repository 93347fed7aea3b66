import { highestBy } from "@/lib/engine/highest";
import type { Span, TimelineChart } from "@/lib/charts/timeline/chart";
import { counted, who, whoAll, type Phrase } from "@/lib/engine/phrase";
import { isOver } from "@/lib/engine/report/report";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { namedAtEnd } from "@/lib/engine/report/named-at";
import { TRACKS, type Words } from "../card";
import { progress } from "../standing";
import { allSeats } from "../state";
import { tieBreakPhrase } from "../wording/wording";
import { accountOf, shownCounts, type Account, type Standing, type Table } from "./account";

export function overTime(record: Table): TimelineChart {
  const { state, options } = record;
  const { words } = state.cards;
  const account = accountOf(record);
  const headline = headlineOf(record, account.standings);
  return {
    kind: "timeline",
    id: "power-and-status",
    title: `${words.power} and ${words.status} over time`,
    headline: headline && namedAtEnd(record, headline),
    summary: namedAtEnd(record, summaryOf(record, account.standings.at(-1))),
    question: state.outcome
      ? "When was this game decided?"
      : "Who was going to win, and who could have stopped them?",
    xLabel: "Turn",
    xStart: 0,
    panels: TRACKS.map((track) => ({
      title: words[track],
      unit: "count",
      goal: { value: options.goal, label: "Goal" },
      series: allSeats(state).map((seat) => ({
        label: who(seat),
        look: seat,
        values: shownCounts(record, seat).map((counts) => counts?.[track] ?? null),
      })),
    })),
    focus: seenAhead(record),
    shaded: { label: "Excluded", spans: exclusionsIn(account) },
  };
}

/** Each runs from the turn that caused it to the last slot sat out, or to the end of the chart. */
function exclusionsIn({ slots, standings }: Account): Span[] {
  return slots.flatMap(({ turn, play }) =>
    (typeof play === "string" ? [] : play.excluded).map((seat) => {
      const { excludedThrough } = atSeat(standings[turn]?.players ?? [], seat);
      return { seat, from: turn, to: Math.min(excludedThrough, slots.length) };
    }),
  );
}

/** Seats that are equally short of the goal share the lead. Only the bell breaks such a tie. */
function leadersAt({ state, options }: Table, { players }: Standing): Seat[] {
  return highestBy(allSeats(state), (seat) => progress(atSeat(players, seat), options.goal));
}

const aheadAt = (record: Table, standing: Standing): Seat[] =>
  record.state.outcome?.winners ?? leadersAt(record, standing);

/** The winners, or those who lead among the seats whose counts can be seen. */
export function seenAhead(record: Table): Seat[] {
  const { state, options } = record;
  const seen = (seat: Seat): number => {
    const counts = shownCounts(record, seat).at(-1);
    return counts ? progress(counts, options.goal) : -1;
  };
  return state.outcome?.winners ?? highestBy(allSeats(state), seen);
}

/** Says how the lead was won. The summary says who has it, and with what counts. */
function headlineOf(record: Table, standings: Standing[]): Phrase | undefined {
  const latest = standings.at(-1);
  const veiled = !isOver(record) && standings.some(({ players }) => players.some((p) => p.hidden));
  if (!latest || latest.turn === 0 || veiled) return undefined;
  const { outcome } = record.state;
  const [seat, ...others] = aheadAt(record, latest);
  if (seat === undefined) return undefined;
  if (others.length > 0) {
    const tied = others.length > 1 ? `${others.length + 1} players` : whoAll([seat, ...others]);
    return `${tied} ${outcome ? "tied for first" : "shared the lead"}`;
  }
  const led = standings
    .map((standing) => leadersAt(record, standing))
    .filter((leaders, turn) => turn > 0 && leaders.length === 1 && leaders[0] === seat).length;
  const fate = outcome ? "won" : "stood ahead";
  return `${who(seat)} ${fate}, having led alone for ${led} of ${counted(latest.turn, "turn")}`;
}

function summaryOf(record: Table, latest: Standing | undefined): Phrase {
  if (!latest || latest.turn === 0) return "No turn has been finished yet.";
  const { state } = record;
  const { outcome } = state;
  const { turn, players } = latest;
  const after = `After ${counted(turn, "turn")}`;
  const hiders = allSeats(state).filter((seat) => atSeat(players, seat).hidden);
  if (hiders.length > 0 && !isOver(record)) {
    return `${after}, ${whoAll(hiders)} kept their counts hidden. The gaps fill in when the game ends.`;
  }
  const ahead = aheadAt(record, latest);
  const names = whoAll(ahead);
  const counts = countsOfLoneSeat(latest, ahead, state.cards.words);

  if (outcome?.ending === "promotion") return `${names} won promotion on turn ${turn}${counts}.`;
  if (ahead.length === players.length) {
    return `${after}, everyone ${outcome ? "finished level at the bell" : "stood level"}.`;
  }
  const placed = ahead.length > 1 ? "tied for first" : "finished ahead";
  const verb = outcome ? `${placed} at the bell` : "stood nearest to promotion";
  const tieBreak = outcome && tieBreakPhrase(outcome.winners, players, state.options.goal);
  return `${after}, ${names} ${verb}${counts}.${tieBreak ? ` ${tieBreak}.` : ""}`;
}

function countsOfLoneSeat({ players }: Standing, [seat, ...others]: Seat[], words: Words): string {
  if (seat === undefined || others.length > 0) return "";
  const { power, status } = atSeat(players, seat);
  return `, with ${power} ${words.power} and ${status} ${words.status}`;
}
