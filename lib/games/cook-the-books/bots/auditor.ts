// An auditor spends its audits where cooking looks likely, and guards the last one before the bar.

import { sumBy } from "es-toolkit";
import { highestBy } from "@/lib/engine/highest";
import type { Seat } from "@/lib/engine/seat";
import { POINTS_TO_WIN, STRIKES_TO_BAR, type Company, type Play } from "../pieces";
import { othersActing, type Mind } from "./mind";

/** `auditable` are the companies that it may still audit. */
export function auditorsPlay(mind: Mind, auditable: Company[]): Play {
  const { own, random } = mind;
  const fair: Play = { card: "play-fair", company: own.company };
  if (auditable.length === 0) return fair;
  // Two roaming auditors cover more ground when each leans to their own company.
  const partnered = othersActing(mind).some((seat) => seat === own.fellowAuditor);
  const lean = (company: Company): number => (partnered && company === own.company ? 0.4 : 0);
  const company = random.pick(highestBy(auditable, (each) => urgeToAudit(mind, each) + lean(each)));
  return random.chance(urgeToAudit(mind, company)) ? { card: "audit", company } : fair;
}

function urgeToAudit(mind: Mind, company: Company): number {
  const { view, own, beliefs, nerve } = mind;
  const cooks = sumBy(othersActing(mind), (seat) =>
    beliefs.chanceThat(seat, (each) => each.job !== "auditor" && each.company === company),
  );
  if (cooks === 0) return 0;
  if (view.round === view.finalRound) return 1;

  const cooked = view.rounds.filter(({ books }) => books[company].cards.cook > 0).length;
  const habit = (cooked + 1) / (view.rounds.length + 2);
  const aboutToWin = view.scores[company].points >= POINTS_TO_WIN - 1;
  const lastAudit = own.strikes[company] === STRIKES_TO_BAR - 1;
  const urge = habit + 0.3 * nerve + (aboutToWin ? 0.3 : 0) + (lastAudit ? -0.3 : 0.1);
  return Math.min(1, urge * Math.min(1, cooks));
}

/** Up to this size an accountant soon knows their auditor, so there is no cover to keep. */
const SMALL_TABLE = 5;

/** The seat that a pair of auditors at a small table both vote for, to outvote the accountants. */
export function agreedTarget({ view, own }: Mind): Seat | null {
  if (view.seats.length > SMALL_TABLE || own.fellowAuditor === null) return null;
  const seats = view.seats.map(({ seat }) => seat);
  const isAuditor = (seat: Seat): boolean => seat === own.seat || seat === own.fellowAuditor;
  const accountants = seats.filter((seat) => !isAuditor(seat));
  // With the only accountant benched there would be nobody to catch, so they take turns instead.
  const targets = accountants.length > 1 ? accountants : seats.filter(isAuditor);
  return targets[view.round % targets.length] ?? null;
}

/** It votes as an accountant would, for a colleague who might be the auditor, but never for one. */
export function auditorsGrudge({ view, own }: Mind, seat: Seat): number {
  if (seat === own.fellowAuditor) return -Infinity;
  const { company, hippie } = view.seats[seat - 1] ?? {};
  return company === own.company && !hippie ? 0.1 : 0;
}
