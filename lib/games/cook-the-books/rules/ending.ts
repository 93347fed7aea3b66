import type { Outcome } from "../events";
import { CATCHES_TO_LOSE, COMPANIES, POINTS_TO_WIN, rivalOf, scoresAfter } from "../pieces";
import { accountantsOf, auditors, finalRound, identityOf, type State } from "../state";

const NOBODY = { winners: [], companies: [], offenders: [] };

/** How the books just opened end the game, if they do. The order of the checks is a rule. */
export function endingOf(state: State): Outcome | null {
  const plays = state.rounds.at(-1)?.plays ?? [];
  const offenders = state.seats.filter(
    (seat) => plays[seat - 1]?.card === "audit" && identityOf(state, seat).job !== "auditor",
  );
  if (offenders.length > 0) {
    return { ...NOBODY, ending: "illegal-audit", winners: auditors(state), offenders };
  }

  const scores = scoresAfter(state.rounds);
  const fallen = COMPANIES.filter((company) => scores[company].catches >= CATCHES_TO_LOSE);
  if (fallen.length > 0) {
    const survivors = COMPANIES.filter((company) => !fallen.includes(company)).flatMap((company) =>
      accountantsOf(state, company),
    );
    const winners = [...auditors(state), ...survivors].sort((a, b) => a - b);
    return { ...NOBODY, ending: "caught", winners, companies: fallen };
  }

  const leader = COMPANIES.find((company) => {
    const { points } = scores[company];
    return points >= POINTS_TO_WIN && points > scores[rivalOf(company)].points;
  });
  if (leader) {
    const winners = accountantsOf(state, leader);
    return { ...NOBODY, ending: "points", winners, companies: [leader] };
  }

  return state.round >= finalRound(state) ? { ...NOBODY, ending: "draw" } : null;
}
