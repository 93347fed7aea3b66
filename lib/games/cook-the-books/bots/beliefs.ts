// What a seat can work out about the others from its view. It lists every deal that fits what it
// knows (25 at most), and weighs each by how well it explains the books and ballots so far.

import { atSeat, type Seat } from "@/lib/engine/seat";
import { COMPANIES, STRIKES_TO_BAR, type Company, type Identity } from "../pieces";
import type { Dossier, RoundView, View } from "../view";

/** One identity per seat. */
type Deal = Identity[];

/** How often an auditor who is free to audit is taken to do so. */
const AUDIT_RATE = 0.55;
/** What is left of a deal's weight when it needs an auditor to have acted against their interest. */
const ODD_FOR_AN_AUDITOR = 0.3;

export interface Beliefs {
  /** The chance that a seat has this job in this company. */
  chanceThat(seat: Seat, fits: (identity: Identity) => boolean): number;
  /** The chance that a seat is an auditor who may still audit this company. */
  threat(seat: Seat, company: Company): number;
}

export function beliefsOf(view: View, own: Dossier): Beliefs {
  const weighed = possibleDeals(view)
    .filter((deal) => fitsDossier(deal, own))
    .map((deal) => ({
      deal,
      weight: view.rounds.reduce((weight, round) => weight * likelihood(view, deal, round), 1),
    }));
  const weightOf = (holds: (deal: Deal) => boolean): number =>
    weighed.reduce((sum, { deal, weight }) => (holds(deal) ? sum + weight : sum), 0);
  const total = weightOf(() => true);
  return {
    chanceThat: (seat, fits) => weightOf((deal) => fits(atSeat(deal, seat))) / total,
    threat(seat, company) {
      const empty = emptyAudits(view, company);
      const threatens = (deal: Deal): boolean => {
        const able = auditorsOf(view, deal, [company]);
        return able.includes(seat) && empty < STRIKES_TO_BAR * able.length;
      };
      return weightOf(threatens) / total;
    },
  };
}

/** The Audit cards that have found nothing at a company since it was last caught. */
export function emptyAudits({ rounds }: View, company: Company): number {
  return rounds.reduce((count, { books }) => {
    const { verdict, cards } = books[company];
    return verdict === "caught" ? 0 : count + cards.audit;
  }, 0);
}

function possibleDeals({ setup, seats }: View): Deal[] {
  if (setup.blindDeck) return arrangements(setup.blindDeck, seats.length);
  const suspects = (company: Company): Seat[] =>
    seats.filter((each) => each.company === company && !each.hippie).map(({ seat }) => seat);
  return suspects("a").flatMap((first) =>
    suspects("b").map((second) =>
      seats.map(({ seat, company }): Identity => ({
        job: seat === first || seat === second ? "auditor" : "accountant",
        company: company ?? "a",
      })),
    ),
  );
}

function arrangements(deck: Identity[], length: number): Deal[] {
  if (length === 0) return [[]];
  return deck.flatMap((card, index) =>
    arrangements(deck.toSpliced(index, 1), length - 1).map((rest) => [card, ...rest]),
  );
}

function fitsDossier(deal: Deal, own: Dossier): boolean {
  if (atSeat(deal, own.seat).company !== own.company) return false;
  if (own.job !== "auditor") return atSeat(deal, own.seat).job !== "auditor";
  return deal.every(
    ({ job }, index) => (job === "auditor") === [own.seat, own.fellowAuditor].includes(index + 1),
  );
}

/** The auditors, in this deal, who hold the cards of any of these companies. */
function auditorsOf({ setup }: View, deal: Deal, companies: readonly Company[]): Seat[] {
  return deal.flatMap(({ job, company }, index) =>
    job === "auditor" && (setup.roaming || companies.includes(company)) ? [index + 1] : [],
  );
}

function likelihood(view: View, deal: Deal, { benched, books, vote }: RoundView): number {
  let chance = 1;
  // Roaming auditors answer together for the audits of both companies; others each for their own.
  const beats: Company[][] = view.setup.roaming ? [["a", "b"]] : [["a"], ["b"]];
  for (const beat of beats) {
    const able = auditorsOf(view, deal, beat).filter((seat) => !benched.includes(seat)).length;
    const audits = beat.reduce((sum, company) => sum + books[company].cards.audit, 0);
    if (audits > able) return 0;
    chance *= AUDIT_RATE ** audits * (1 - AUDIT_RATE) ** (able - audits);
  }
  for (const company of COMPANIES) {
    const { cook, "play-fair": fair } = books[company].cards;
    const accountants = deal.filter(
      (each, index) =>
        each.company === company && each.job !== "auditor" && !benched.includes(index + 1),
    ).length;
    if (cook + fair < accountants) return 0;
    if (cook > accountants) chance *= view.setup.auditorsMayCook ? ODD_FOR_AN_AUDITOR : 0;
  }
  const auditors = auditorsOf(view, deal, COMPANIES);
  for (const { voter, target } of vote?.ballots ?? []) {
    if (auditors.includes(voter) && auditors.includes(target)) chance *= ODD_FOR_AN_AUDITOR;
  }
  return chance;
}
