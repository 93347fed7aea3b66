import {
  againstTable,
  countsFor,
  habit,
  runningTotal,
  type PlayerReport,
  type Sitting,
  type ObjectiveMeasures,
} from "@/lib/engine/report/player-report";
import { counted } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { rivalOf, scoresAfter, votesFor, type Job } from "../pieces";
import { auditors, type State } from "../state";
import { COMPANY_NAMES } from "../wording";
import { accountOf, type BallotAct, type PlayAct, type Table } from "./account";

const JOBS: Record<Job, string> = {
  auditor: "an auditor",
  accountant: "an accountant",
  hippie: "a hippie",
};

const carried = ({ rounds }: State, { round, target }: BallotAct): boolean =>
  rounds[round - 1]?.vote?.benched.includes(target) ?? false;

function wasBehind({ rounds }: State, { round, company }: PlayAct): boolean {
  const scores = scoresAfter(rounds.slice(0, round - 1));
  return scores[company].points < scores[rivalOf(company)].points;
}

export function objectiveMeasures(table: Table): ObjectiveMeasures {
  const { state } = table;
  const { plays, ballots } = accountOf(table);
  const won = ballots.filter((ballot) => carried(state, ballot));
  const cooked = plays.filter(({ card }) => card === "cook");
  return {
    influence: {
      name: "ballots that carried",
      values: state.seats.map((seat) => won.filter(({ voter }) => voter === seat).length),
    },
    trust: {
      name: "rounds without cooking",
      values: state.seats.map(
        (seat) => state.rounds.length - cooked.filter((play) => play.seat === seat).length,
      ),
    },
  };
}

function promptFor(job: Job | undefined, cooks: number): string {
  if (job === "auditor")
    return "How did you choose when to audit? What did staying hidden cost you?";
  return cooks > 0
    ? "Think of the first time that you cooked the books. What did you tell yourself?"
    : "You never chose to cook the books. What would have made you?";
}

export function playerReport(table: Table, { seat }: Sitting): PlayerReport {
  const { state } = table;
  const { plays, ballots } = accountOf(table);
  const identity = state.identities[seat - 1];
  const card = identity?.job === "auditor" ? "audit" : "cook";
  const cast = ballots.map((ballot) => ({ ...ballot, seat: ballot.voter }));
  const soFar = (count: (seat: Seat, round: number) => number): number[][] =>
    state.seats.map((each) => runningTotal(state.rounds.map((_, at) => count(each, at + 1))));
  const chosen = plays.filter((play) => play.card === card && countsFor(seat, play));
  const isCook = (play: PlayAct): boolean => play.card === "cook";

  const cooks = habit("Cooked the books", seat, plays, isCook);
  const audits = habit("Audited", seat, plays, (play) => play.card === "audit");
  const behind = plays.filter((play) => wasBehind(state, play));
  const { count, of } = (card === "audit" ? audits : cooks).own;
  return {
    standing: identity
      ? `Your seat was ${JOBS[identity.job]} at ${COMPANY_NAMES[identity.company]}.`
      : "The game ended before jobs were dealt.",
    panels: [
      againstTable(
        card === "audit" ? "Audits, so far" : "Times cooked, so far",
        seat,
        soFar((each, round) => chosen.filter((p) => p.seat === each && p.round === round).length),
      ),
      againstTable(
        "Bench votes received, so far",
        seat,
        soFar((each, round) => votesFor(state.rounds[round - 1]?.vote?.ballots ?? [], each)),
      ),
    ],
    style:
      of === 0
        ? "You played no card of your own."
        : `You ${card === "audit" ? "audited" : "cooked the books"} with ${count} of the ${counted(of, "card")} that you chose.`,
    habits: [
      ...(card === "audit" ? [audits] : []),
      cooks,
      habit("Cooked when behind", seat, behind, isCook),
      habit("Voted with the result", seat, cast, (ballot) => carried(state, ballot)),
      habit("Voted to bench an auditor", seat, cast, ({ target }) =>
        auditors(state).includes(target),
      ),
    ],
    prompts: [
      promptFor(identity?.job, cooks.own.count),
      "What did you believe the others were doing, and how did that change what you did?",
      "When you voted to bench someone, what were you protecting?",
    ],
  };
}
