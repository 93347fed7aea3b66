// The action phase: which cards a seat may play, and what the opened books come to.

import { atSeat, type Seat } from "@/lib/engine/seat";
import type { StrikeCount } from "../events";
import {
  byCompany,
  CARDS,
  COMPANIES,
  scoresAfter,
  STRIKES_TO_BAR,
  type Books,
  type Card,
  type Company,
  type Play,
  type Verdict,
} from "../pieces";
import { auditors, identityOf, type State } from "../state";
import type { Step } from "../types";

export function playsOpenTo(state: State, seat: Seat): Play[] {
  const { job, company: own } = identityOf(state, seat);
  const sets = job === "auditor" && state.setup.roaming ? COMPANIES : [own];
  const allowed = ({ card, company }: Play): boolean => {
    if (job !== "auditor") return card !== "audit" || state.options.illegalAudit === "loses";
    if (card === "cook") return state.setup.auditorsMayCook;
    return card !== "audit" || atSeat(state.strikes, seat)[company] < STRIKES_TO_BAR;
  };
  return sets.flatMap((company) => CARDS.map((card) => ({ card, company }))).filter(allowed);
}

export function openBooks(step: Step): void {
  const { state } = step;
  const books = byCompany((company) => booksOf(state, company));
  const strikes = auditors(state).flatMap((seat) =>
    COMPANIES.flatMap((company) => strikeChange(state, seat, company, books[company].verdict)),
  );
  step.emit({ type: "books-opened", books, strikes });
}

function booksOf(state: State, company: Company): Books {
  const count = (card: Card): number =>
    state.sealedPlays.filter((play) => play?.card === card && play.company === company).length;
  const cards = { "play-fair": count("play-fair"), cook: count("cook"), audit: count("audit") };
  const verdict = verdictOn(cards);
  const { points, catches } = scoresAfter(state.rounds)[company];
  return {
    cards,
    verdict,
    points: verdict === "cooked" ? points + 1 : points,
    catches: verdict === "caught" ? catches + 1 : catches,
  };
}

function verdictOn({ cook, audit }: Books["cards"]): Verdict {
  if (audit > 0) return cook > 0 ? "caught" : "cleared";
  return cook > 0 ? "cooked" : "clean";
}

/** Any catch wipes an auditor's strikes at that company, whoever made it. A bar is for good. */
function strikeChange(state: State, seat: Seat, company: Company, verdict: Verdict): StrikeCount[] {
  const strikes = atSeat(state.strikes, seat)[company];
  const play = atSeat(state.sealedPlays, seat);
  if (verdict === "cleared" && play?.card === "audit" && play.company === company) {
    return [{ seat, company, strikes: strikes + 1 }];
  }
  const wiped = verdict === "caught" && strikes > 0 && strikes < STRIKES_TO_BAR;
  return wiped ? [{ seat, company, strikes: 0 }] : [];
}
