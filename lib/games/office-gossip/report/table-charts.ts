// One table, round by round. A chart may be projected, so none names the gossip before the end.

import { partition, sumBy, uniq } from "es-toolkit";
import { highestBy } from "@/lib/engine/highest";
import type { Chart } from "@/lib/charts/kinds";
import type { MatrixCell, MatrixChart } from "@/lib/charts/matrix/chart";
import { counted, who, listOf, type Phrase } from "@/lib/engine/phrase";
import { isOver } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import { namedAtEnd } from "@/lib/engine/report/named-at";
import { cardName, pointsIn } from "../cards";
import type { Ending, Verdict } from "../events";
import { pointingAt, targetOf } from "../pointers";
import { allSeats, seatsThatAre, type State } from "../state";
import { endingPhrase } from "../wording";
import {
  accountOf,
  accusersOf,
  wasSlandered,
  whisperedRounds,
  whoIn,
  whoThrough,
  type Played,
  type Table,
} from "./account";

const NOTHING_YET = "No round has come to its pointing yet.";

export function charts(record: Table): Chart[] {
  const { state } = record;
  const { rounds } = accountOf(record);
  const gossip = isOver(record) ? state.gossip : null;
  const bluffs = whisperedRounds(record).filter(({ whispers }) =>
    whispers.some(({ seat }) => seat === gossip),
  );
  return [
    standing(record, rounds),
    suspicion(state, rounds, gossip),
    lead(record, rounds),
    ...(gossip === null || bluffs.length === 0 ? [] : [bluff(record, bluffs, gossip)]),
  ];
}

type Grid = Pick<MatrixChart, "kind" | "rowLabel" | "columnLabel" | "rows" | "columns" | "cells">;

function byRound(
  rounds: Played[],
): Pick<MatrixChart, "kind" | "columnLabel" | "columns" | "moments"> {
  const moments = rounds.map(({ number }) => number);
  return { kind: "matrix", columnLabel: "Round", columns: moments.map(String), moments };
}

function seatsByRound(
  state: State,
  rounds: Played[],
  cell: (seat: Seat, round: Played) => MatrixCell | null,
): Grid {
  const seats = allSeats(state);
  return {
    ...byRound(rounds),
    rowLabel: "Player",
    rows: seats.map(who),
    cells: seats.map((seat) => rounds.map((round) => cell(seat, round))),
  };
}

const VERDICTS: Record<Verdict, Omit<MatrixCell, "weight">> = {
  safe: { text: "Safe", tone: "good" },
  demoted: { text: "Demoted", tone: "bad" },
  "gossip-caught": { text: "Caught", tone: "first" },
  "super-victory": { text: "Super Victory", tone: "second" },
};

const FATES: Record<Ending, string> = {
  "gossip-caught": "The gossip was caught in",
  "super-victory": "The gossip’s bluff won in",
  "gossip-promoted": "The gossip went unfound, and won in",
  unfinished: "The gossip was still at large after",
};

function fateOf({ outcome }: State, rounds: Played[]): string | undefined {
  const last = rounds.at(-1);
  if (!last) return undefined;
  // The gossip's fate can be known before the outcome is, as while a tie is broken.
  const { verdict, number } = last;
  if (!verdict) return `Round ${number} had not been decided`;
  const picked = verdict === "gossip-caught" || verdict === "super-victory";
  return `${FATES[picked ? verdict : (outcome?.ending ?? "unfinished")]} round ${number}`;
}

export function standing(record: Table, rounds: Played[]): MatrixChart {
  const { state } = record;
  const [safe, demoted] = [seatsThatAre(state, "safe"), seatsThatAre(state, "demoted")];
  const tally = `After ${counted(rounds.length, "round")}: ${safe.length} safe and ${demoted.length} demoted.`;
  const ending = state.outcome ? ` ${namedAtEnd(record, endingPhrase(state.outcome))}.` : "";
  return {
    id: "standing",
    title: "Standing by round",
    headline: fateOf(state, rounds),
    summary: rounds.length === 0 ? NOTHING_YET : tally + ending,
    question: "Who asked for the pile, and who was handed it?",
    ...seatsByRound(state, rounds, (seat, round) => {
      const judged = rounds.find(({ scapegoat }) => scapegoat?.seat === seat);
      if (!judged || judged.number > round.number) return null;
      if (!judged.verdict) return { text: "Picked", tone: "neutral", weight: 0.15 };
      const { text, tone } = VERDICTS[judged.verdict];
      if (judged !== round) return { text: "", tone, weight: 0.15 };
      return {
        text: seat === state.gossip ? text : `${text} +${pointsIn(round.pile ?? [])}`,
        tone,
        weight: 1,
      };
    }),
    legend: [
      { tone: "good", label: "Safe, with the points scored" },
      { tone: "bad", label: "Demoted, with the points scored" },
      { tone: "first", label: "Gossip caught" },
      { tone: "second", label: "Gossip won by a bluff" },
    ],
  };
}

function suspected(state: State, gossip: Seat, drawn: (seat: Seat) => number): string {
  const seats = highestBy(allSeats(state), drawn);
  if (!seats.includes(gossip)) return "A manager drew more suspicion than the gossip did";
  return seats.length > 1
    ? "The gossip drew no more suspicion than a manager did"
    : "The gossip drew the most suspicion";
}

function suspicion(state: State, rounds: Played[], gossip: Seat | null): MatrixChart {
  const drawn = (seat: Seat): number => rounds.flatMap((round) => accusersOf(round, seat)).length;
  const total = sumBy(allSeats(state), drawn);
  const unmasked =
    gossip === null ? "" : ` Of those, ${drawn(gossip)} fell on ${who(gossip)}, the gossip.`;
  return {
    id: "suspicion",
    title: "Suspicion by round",
    headline: gossip === null || total === 0 ? undefined : suspected(state, gossip, drawn),
    summary:
      rounds.length === 0
        ? NOTHING_YET
        : `How many others pointed at each player, at any moment of the round: ${counted(total, "hand")} in all.${unmasked}`,
    question: "What passed for evidence?",
    ...seatsByRound(state, rounds, (seat, round) => {
      if (!round.candidates.includes(seat)) return null;
      const hands = accusersOf(round, seat).length;
      const tone = seat === gossip ? "first" : "second";
      return { text: hands === 0 ? "" : `${hands}`, tone, weight: hands / round.whisperers.length };
    }),
    legend:
      gossip === null
        ? [{ tone: "second", label: "Hands pointed at this player" }]
        : [
            { tone: "second", label: "Hands pointed at a manager" },
            { tone: "first", label: "Hands pointed at the gossip" },
          ],
  };
}

/** Of those pointing at the scapegoat at the close, whoever had been doing so the longest. */
function leaderOf({ pointers, scapegoat }: Played): Seat | undefined {
  return scapegoat ? pointingAt(pointers, scapegoat.seat)[0] : undefined;
}

const ledBy = (rounds: Played[], seat: Seat): Played[] =>
  rounds.filter((round) => leaderOf(round) === seat);

const leadersNamed = (record: Table, rounds: Played[], seats: Seat[]): Phrase =>
  listOf(seats.map((seat) => whoThrough(record, ledBy(rounds, seat), seat)));

function leadSummary(record: Table, rounds: Played[]): Phrase {
  const led = (seat: Seat): number => ledBy(rounds, seat).length;
  const seats = highestBy(allSeats(record.state), led);
  const most = Math.max(...seats.map(led));
  if (most === 0) return "No scapegoat has been picked by pointing.";
  const leaders = `${leadersNamed(record, rounds, seats)} ${seats.length > 1 ? "each " : ""}led`;
  return `Where each hand ended. ${leaders} the way to the scapegoat in ${most} of ${counted(rounds.filter(({ scapegoat }) => scapegoat).length, "round")}.`;
}

function leadHeadline(record: Table, rounds: Played[]): Phrase | undefined {
  const leaders = uniq(rounds.flatMap((round) => leaderOf(round) ?? []));
  if (leaders.length === 0) return undefined;
  return leaders.length > 1
    ? `${leaders.length} different players led the pointing`
    : `Only ${leadersNamed(record, rounds, leaders)} led the pointing`;
}

export function lead(record: Table, rounds: Played[]): MatrixChart {
  const { state } = record;
  return {
    id: "who-led",
    title: "Who led and who followed",
    headline: leadHeadline(record, rounds),
    summary: rounds.length === 0 ? NOTHING_YET : leadSummary(record, rounds),
    question: "Whose word carried, and why?",
    ...seatsByRound(state, rounds, (seat, round) => {
      const target = targetOf(round.pointers, seat);
      if (target === null) return null;
      const text = whoIn(record, round, target);
      if (target !== round.scapegoat?.seat) return { text, tone: "neutral", weight: 0.15 };
      return seat === leaderOf(round)
        ? { text, tone: "first", weight: 1 }
        : { text, tone: "second", weight: 0.4 };
    }),
    legend: [
      { tone: "first", label: "First to point at the scapegoat" },
      { tone: "second", label: "Followed" },
      { tone: "neutral", label: "Pointed elsewhere" },
    ],
  };
}

function bluff(record: Table, rounds: Played[], gossip: Seat): MatrixChart {
  const volunteered = ({ moves }: Played): boolean =>
    moves.some(({ seat, at }) => seat === gossip && at === gossip);
  const asked = (among: Played[], kind: string): string[] =>
    among.length > 0
      ? [`${among.filter(volunteered).length} of ${counted(among.length, `${kind} pile`)}`]
      : [];
  const [slandered, clean] = partition(rounds, wasSlandered);
  const piles = [...asked(clean, "clean"), ...asked(slandered, "slandered")];
  const whoOrNull = (round: Played, seat: Seat | null): Phrase | null =>
    seat === null ? null : whoIn(record, round, seat);
  const rows: [string, (round: Played) => Phrase | null][] = [
    ["Whispered", (round) => whisperPhrase(round, gossip)],
    ["Volunteered", (round) => (volunteered(round) ? "Yes" : "No")],
    ["Ended on", (round) => whoOrNull(round, targetOf(round.pointers, gossip))],
    ["Hands drawn", (round) => `${accusersOf(round, gossip).length}`],
    ["Scapegoat", (round) => whoOrNull(round, round.scapegoat?.seat ?? null)],
  ];
  return {
    ...byRound(rounds),
    id: "bluff",
    title: "The gossip’s bluff",
    headline: slandered.some(volunteered)
      ? "The gossip asked for a pile that they had slandered"
      : clean.some(volunteered)
        ? "The gossip asked for the pile only when it was clean"
        : "The gossip never asked for the pile",
    summary: `${whoThrough(record, rounds, gossip)} whispered Slander in ${slandered.length} of ${counted(rounds.length, "round")}. They volunteered for ${piles.join(" and ") || "no pile"}.`,
    question: "Did the gossip behave differently with Slander in the pile? Who noticed?",
    rowLabel: "The gossip",
    rows: rows.map(([label]) => label),
    cells: rows.map(([, textOf], row) =>
      rounds.map((round) => {
        const text = textOf(round);
        const tone = wasSlandered(round) ? "bad" : "neutral";
        return text === null ? null : { text, tone, weight: row === 0 ? 1 : 0.15 };
      }),
    ),
    legend: [
      { tone: "bad", label: "Slander in the pile" },
      { tone: "neutral", label: "A clean pile" },
    ],
  };
}

function whisperPhrase({ whispers }: Played, gossip: Seat): Phrase | null {
  const whisper = whispers.find(({ seat }) => seat === gossip);
  if (!whisper) return null;
  return cardName(whisper.card) + (whisper.by === "timeout" ? " (timed out)" : "");
}
