// Charts of one table. Until its game has ended they show only what its players all know.

import type { Tone } from "@/lib/charts/description";
import type { Chart } from "@/lib/charts/kinds";
import type { MatrixCell, MatrixChart } from "@/lib/charts/matrix/chart";
import type { Panel, TimelineChart } from "@/lib/charts/timeline/chart";
import { cueFor } from "@/lib/engine/report/relationships";
import { counted, listOf, who, whoAll, type Phrase } from "@/lib/engine/phrase";
import { isOver } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { Outcome } from "../events";
import {
  CATCHES_TO_LOSE,
  POINTS_TO_WIN,
  scoresAfter,
  votesFor,
  type Books,
  type Company,
  type Play,
} from "../pieces";
import { auditors, identityOf, openCompanyOf, type Round, type State } from "../state";
import { causePhrase, COMPANY_NAMES, winnersPhrase } from "../wording";
import { accountOf, type Table } from "./account";
import { interactions } from "./interactions";

const COMPANY_TONES: Record<Company, Tone> = { a: "first", b: "second" };

export function tableCharts(table: Table): Chart[] {
  const { state } = table;
  return [
    race(state),
    ...(isOver(table) && state.rounds.length > 0 ? [whoDidWhat(table)] : []),
    ...(state.rounds.some(({ vote }) => vote) ? [benchVotes(table)] : []),
  ];
}

function race(state: State): TimelineChart {
  const { rounds, setup, outcome } = state;
  const winners = outcome
    ? ` ${winnersPhrase(outcome, auditors(state))} ${unmasked(auditors(state))}`
    : "";
  const panel = (title: string, value: (books: Books) => number, start: number | null): Panel => ({
    title,
    unit: "count",
    series: setup.companies.map((company) => ({
      label: COMPANY_NAMES[company],
      look: COMPANY_TONES[company],
      values: [start, ...rounds.map(({ books }) => value(books[company]))],
    })),
  });
  const standings = setup.companies.map((company) => {
    const { points, catches } = scoresAfter(rounds)[company];
    return `${COMPANY_NAMES[company]} had ${counted(points, "point")} and ${counted(catches, "catch", "catches")}`;
  });
  return {
    kind: "timeline",
    id: "points-and-catches",
    title: "Points, catches and cooking",
    headline: outcome ? endingOf(outcome) : undefined,
    summary: `After ${counted(rounds.length, "round")}, ${standings.join("; ")}.${winners}`,
    question: "What did a company do in the round after it was caught, or fell behind?",
    xLabel: "Round",
    xStart: 0,
    panels: [
      {
        ...panel("Points", ({ points }) => points, 0),
        goal: { value: POINTS_TO_WIN, label: "Wins, if ahead" },
      },
      {
        ...panel("Catches", ({ catches }) => catches, 0),
        goal: { value: CATCHES_TO_LOSE, label: "Loses" },
      },
      panel("Players who cooked", ({ cards }) => cards.cook, 0),
    ],
  };
}

const unmasked = (seats: Seat[]): Phrase =>
  `${whoAll(seats)} ${seats.length > 1 ? "were the auditors" : "was the auditor"}.`;

/** An illegal Audit is told without its offender's name. */
function endingOf(outcome: Outcome): Phrase {
  return outcome.ending === "illegal-audit"
    ? "An illegal Audit ended the game"
    : causePhrase(outcome);
}

/** Company by company where that is known, so that a company's votes form a block. */
function inChartOrder(table: Table): Seat[] {
  const key = (seat: Seat): string => knownCompany(table, seat) ?? "";
  return table.state.seats.toSorted((a, b) => key(a).localeCompare(key(b)));
}

function knownCompany(table: Table, seat: Seat): Company | null {
  const { state } = table;
  return isOver(table) ? identityOf(state, seat).company : openCompanyOf(state, seat);
}

function labelOf(table: Table, seat: Seat): Phrase {
  const company = knownCompany(table, seat);
  const job = isOver(table) && identityOf(table.state, seat).job === "auditor" ? " auditor" : "";
  return company ? `${who(seat)}, ${COMPANY_NAMES[company]}${job}` : who(seat);
}

function whoDidWhat(table: Table): MatrixChart {
  const { state } = table;
  const seats = inChartOrder(table);
  const { plays } = accountOf(table);
  const cooks = plays.filter(({ card }) => card === "cook");
  const cheats = new Set(cooks.map(({ seat }) => seat)).size;
  const audits = plays.filter(({ card }) => card === "audit").length;
  const cellAt = (seat: Seat, round: Round, index: number): MatrixCell => {
    const play = plays.find((each) => each.seat === seat && each.round === index + 1);
    if (!play) return { text: "Bench", tone: "neutral", weight: 1 };
    if (play.by === "timeout") return { text: "Late", tone: "neutral", weight: 0 };
    return playCell(play, round.books, state.setup.roaming);
  };
  return {
    kind: "matrix",
    id: "who-did-what",
    title: "Who did what",
    headline: cooks[0]
      ? `${cheats} of ${seats.length} players cooked, starting in round ${cooks[0].round}`
      : "Nobody cooked the books",
    summary: `Of ${counted(plays.length, "card")} played, ${listOf([`${cooks.length} cooked the books`, `${audits} audited them`])}. Darker cards made a catch.`,
    question: "Who cooked first, and what made it easier for the next person?",
    rowLabel: "Player",
    columnLabel: "Round",
    rows: seats.map((seat) => labelOf(table, seat)),
    columns: state.rounds.map((_, index) => String(index + 1)),
    moments: state.rounds.map((_, index) => index + 1),
    cells: seats.map((seat) => state.rounds.map((round, index) => cellAt(seat, round, index))),
    legend: [
      { tone: "bad", label: "Cooked" },
      { tone: "good", label: "Audited" },
      { tone: "neutral", label: "Benched" },
    ],
  };
}

/** A card that is still face down has no books yet. */
export function playCell(
  { card, company }: Play,
  books: Round["books"] | undefined,
  roaming: boolean,
): MatrixCell {
  if (card === "play-fair") return { text: "Fair", tone: "neutral", weight: 0 };
  const weight = books?.[company].verdict === "caught" ? 1 : 0.4;
  if (card === "cook") return { text: "Cook", tone: "bad", weight };
  return { text: roaming ? `Audit ${company.toUpperCase()}` : "Audit", tone: "good", weight };
}

function benchVotes(table: Table): MatrixChart {
  const { state } = table;
  const seats = inChartOrder(table);
  const { ballots } = accountOf(table);
  const votes = state.rounds.filter(({ vote }) => vote).length;
  const unmasked = isOver(table) ? auditors(state) : [];
  const hits = ballots.filter(({ target }) => unmasked.includes(target)).length;
  const acts = interactions(table);
  const cast = `${counted(ballots.length, "ballot")} in ${counted(votes, "vote")}`;
  return {
    kind: "matrix",
    id: "bench-votes",
    title: "Who voted to bench whom",
    headline: unmasked.length
      ? `${hits * 2 > ballots.length ? "Most" : hits * 2 === ballots.length ? "Half of the" : "Fewer than half of the"} ballots found an auditor`
      : undefined,
    summary: unmasked.length
      ? `Of ${cast}, ${hits} named an auditor: ${whoAll(unmasked)}.`
      : `${cast}.`,
    question: "What passed for evidence that someone was an auditor?",
    rowLabel: "Voter",
    columnLabel: "Voted to bench",
    rows: seats.map((seat) => labelOf(table, seat)),
    columns: seats.map(who),
    cells: seats.map((voter) => {
      const own = ballots.filter((ballot) => ballot.voter === voter);
      return seats.map((target) => {
        const count = votesFor(own, target);
        const tone = unmasked.includes(target) ? "good" : "neutral";
        const cue = cueFor(acts, voter, target);
        return { text: count > 0 ? String(count) : "", tone, weight: count / votes, cue };
      });
    }),
    legend: unmasked.length
      ? [
          { tone: "good", label: "Votes for an auditor" },
          { tone: "neutral", label: "Votes for an accountant" },
        ]
      : [{ tone: "neutral", label: "Votes" }],
  };
}
