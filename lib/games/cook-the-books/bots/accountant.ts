// An accountant cooks when nobody can audit, gambles while the company can afford a catch, and
// otherwise plays fair until its auditor has run out of audits or been benched.

import { sumBy } from "es-toolkit";
import type { Seat } from "@/lib/engine/seat";
import { CATCHES_TO_LOSE, POINTS_TO_WIN, rivalOf, type Play } from "../pieces";
import { emptyAudits } from "./beliefs";
import { othersActing, type Mind } from "./mind";

export function accountantsPlay(mind: Mind): Play {
  const { own, beliefs, random } = mind;
  const colleagues = sumBy(othersActing(mind), (seat) =>
    beliefs.chanceThat(seat, ({ job, company }) => job !== "auditor" && company === own.company),
  );
  // One Cook commits the whole company, so each accountant cooks with a share of the company's
  // probability.
  const chance = 1 - (1 - companysUrge(mind)) ** (1 / (1 + colleagues));
  return { card: random.chance(chance) ? "cook" : "play-fair", company: own.company };
}

/** How often the company should cook in this position. */
function companysUrge(mind: Mind): number {
  const { view, own, beliefs, nerve, herd } = mind;
  const threats = sumBy(othersActing(mind), (seat) => beliefs.threat(seat, own.company));
  const watched = Math.min(1, threats);
  if (watched < 0.2 || view.round === view.finalRound) return 1;

  const [ours, theirs] = [view.scores[own.company], view.scores[rivalOf(own.company)]];
  const lastLife = ours.catches === CATCHES_TO_LOSE - 1;
  const losingTheRace = theirs.points >= POINTS_TO_WIN - 1 && theirs.points >= ours.points;
  // An auditor with a strike is one empty audit from the bar, and tends to hold back.
  const auditorWary = emptyAudits(view, own.company) > 0;
  const tableCooked = Object.values(view.rounds.at(-1)?.books ?? {}).some(
    ({ verdict }) => verdict === "cooked",
  );
  const urge =
    (lastLife ? 0.2 * nerve : 0.3 + 0.5 * nerve) +
    (1 - watched) * 0.6 +
    (losingTheRace ? 0.35 : 0) +
    (auditorWary ? 0.1 : 0) +
    (tableCooked ? 0.2 * herd : 0);
  return Math.min(1, urge);
}

/** How much good it would do to bench this seat. */
export function accountantsGrudge({ own, beliefs }: Mind, seat: Seat): number {
  const rival = beliefs.chanceThat(
    seat,
    ({ job, company }) => job !== "auditor" && company !== own.company,
  );
  return beliefs.threat(seat, own.company) + 0.1 * rival;
}
