import { groupBy } from "es-toolkit";
import type { Progress } from "@/lib/engine/game";
import { counted, listOf, who, whoAll, type Line, type Phrase } from "@/lib/engine/phrase";
import { alerting, detail, milestone } from "@/lib/engine/lines";
import type { Seat } from "@/lib/engine/seat";
import type { Outcome } from "./events";
import type { Notice } from "./notice";
import {
  COMPANIES,
  POINTS_TO_WIN,
  rivalOf,
  votesFor,
  type Ballot,
  type Books,
  type Card,
  type Company,
  type Job,
} from "./pieces";
import type { Vote } from "./state";
import type { View } from "./view";

/** The printed game has companies A and B. The names keep those initials. */
export const COMPANY_NAMES: Record<Company, string> = { a: "Albion", b: "Beacon" };

export const CARD_TITLES: Record<Card, string> = {
  "play-fair": "Play Fair",
  cook: "Cook the Books",
  audit: "Audit",
};

export const JOB_TITLES: Record<Job, string> = {
  auditor: "Auditor",
  accountant: "Accountant",
  hippie: "Hippie accountant",
};

type NoticeOf<Type> = Extract<Notice, { type: Type }>;

export function word(notice: Notice): Line {
  switch (notice.type) {
    case "joined":
      return detail(`${who(notice.seat)} joined ${COMPANY_NAMES[notice.company]}.`);
    case "dealt":
      return milestone(dealPhrase(notice));
    case "played": {
      const { card, company } = notice.play;
      return detail(
        `${who(notice.seat)} played ${CARD_TITLES[card]} at ${COMPANY_NAMES[company]}.`,
      );
    }
    case "books-opened": {
      const caught = notice.books.some(({ verdict }) => verdict === "caught");
      return { text: openingPhrase(notice), topic: caught ? "milestone" : "play" };
    }
    case "ballots":
      return detail(ballotsPhrase(notice.ballots));
    case "benched":
      return { text: `${benchPhrase(notice.vote)}.`, topic: "vote" };
    case "timed-out": {
      const result = notice.phase === "acting" ? ", which counts as Play Fair" : "";
      return detail(`Time ran out for ${whoAll(notice.seats)}${result}.`);
    }
    case "last-round":
      return alerting(milestone(`Round ${notice.round} was called as the last.`));
    case "ended":
      return milestone(
        `${causePhrase(notice.outcome)}. ${winnersPhrase(notice.outcome, notice.auditors)} ${auditorsPhrase(notice.auditors)}`,
      );
  }
}

function dealPhrase({ hippies, auditors }: NoticeOf<"dealt">): Phrase {
  const sentences = ["The jobs were dealt."];
  if (hippies.length > 0) sentences.push(`${whoAll(hippies)} drew a hippie’s card, face up.`);
  if (auditors) sentences.push(auditorsPhrase(auditors));
  return sentences.join(" ");
}

export function auditorsPhrase(auditors: Seat[]): Phrase {
  if (auditors.length === 0) return "There was no auditor.";
  return `${whoAll(auditors)} ${auditors.length === 1 ? "drew the only auditor’s card" : "were the auditors"}.`;
}

function openingPhrase({ round, books, barred }: NoticeOf<"books-opened">): Phrase {
  const verdicts = books.map((each) => `${verdictPhrase(each.company, each)}.`);
  const bars = barred.map(
    ({ seat, company }) => `${who(seat)} lost the right to audit ${COMPANY_NAMES[company]}.`,
  );
  return [`Round ${round}:`, ...verdicts, ...bars].join(" ");
}

export function verdictPhrase(company: Company, { verdict, points, catches }: Books): string {
  const name = COMPANY_NAMES[company];
  switch (verdict) {
    case "clean":
      return `${name} kept honest books`;
    case "cleared":
      return `${name} passed an audit`;
    case "cooked":
      return `${name} cooked its way to ${counted(points, "point")}`;
    case "caught":
      return `${name} was caught cooking${catches > 1 ? " again" : ""}`;
  }
}

export function benchPhrase({ ballots, benched }: Vote): Phrase {
  if (ballots.length === 0) return "Nobody voted, so nobody was benched";
  const [first] = benched;
  if (first === undefined) return "Everyone tied, so nobody was benched";
  const votes = counted(votesFor(ballots, first), "vote");
  return `The table benched ${whoAll(benched)}, with ${votes}${benched.length > 1 ? " each" : ""}`;
}

/** Who was voted for and by whom, the most votes first, and then in seat order. */
function ballotsPhrase(ballots: Ballot[]): Phrase {
  const parts = Object.entries(groupBy(ballots, ({ target }) => target))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([target, cast]) => {
      const voters = cast.map(({ voter }) => who(voter));
      return `${voters.length} for ${who(Number(target))} (${voters.join(", ")})`;
    });
  return `Votes: ${parts.join("; ")}.`;
}

/** Why the game ended. */
export function causePhrase({ ending, companies, offenders }: Outcome): Phrase {
  const names = listOf(companies.map((company) => COMPANY_NAMES[company]));
  switch (ending) {
    case "points":
      return `${names} got away with it`;
    case "caught":
      return `${names} ${companies.length > 1 ? "were both" : "was"} caught twice`;
    case "illegal-audit":
      return `${whoAll(offenders)} played an illegal Audit`;
    case "draw":
      return "The last round ended in a draw";
  }
}

/** The sides that won, which says why each winner did. A hippie counts as an accountant. */
export function winnersPhrase({ ending, companies, winners }: Outcome, auditors: Seat[]): Phrase {
  const accountants = winners.filter((seat) => !auditors.includes(seat)).length;
  const [company] = companies;
  const sides: string[] = [];
  if (winners.length > accountants)
    sides.push(auditors.length > 1 ? "The auditors" : "The auditor");
  if (company && accountants > 0) {
    const name = COMPANY_NAMES[ending === "points" ? company : rivalOf(company)];
    sides.push(`${name}’s ${accountants > 1 ? "accountants" : "accountant"}`);
  }
  return `${listOf(sides) || "Nobody"} won.`;
}

export function caption(view: View): { stage: string; doing: Phrase } {
  const stage = `Round ${view.round} of ${view.finalRound}`;
  const asked = view.seats.length - view.benched.length;
  const progress = `${asked - view.waiting.length} of ${asked}`;
  if (view.outcome) return { stage: `Round ${view.round}`, doing: causePhrase(view.outcome) };
  switch (view.phase) {
    case "picking":
      return { stage: "Hiring", doing: `Picking companies: ${progress} in` };
    case "briefing":
      return { stage: "Briefing", doing: `Reading their jobs: ${progress} ready` };
    case "acting":
      return { stage, doing: `Playing cards: ${progress} in` };
    case "voting":
      return { stage, doing: `Voting on the bench: ${progress} in` };
    default:
      return { stage: "Hiring", doing: "About to begin" };
  }
}

export function progressOf({ scores, rounds, finalRound }: View): Progress {
  const leading = Math.max(...COMPANIES.map((company) => scores[company].points));
  const share = Math.min(1, Math.max(leading / POINTS_TO_WIN, rounds.length / finalRound));
  const standings = COMPANIES.map((each) => `${COMPANY_NAMES[each]} ${scores[each].points}`);
  return { share, text: standings.join(", ") };
}
