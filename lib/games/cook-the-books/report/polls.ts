import { whoAll } from "@/lib/engine/phrase";
import { namedAt } from "@/lib/engine/report/named-at";
import type { Poll } from "@/lib/engine/report/relationships";
import { accountOf, type Table } from "./account";

/** Ballots are sealed from all, and then shown to all. */
export function polls(table: Table): Poll[] {
  const { seats: voters, phase, sealedBallots } = table.state;
  return accountOf(table).rounds.flatMap(({ vote, votedAt }, index): Poll[] => {
    const poll = { turn: index + 1, about: "Bench", voters };
    if (!vote || !votedAt) {
      return phase === "voting"
        ? [{ ...poll, cast: sealedBallots.length, ballots: null, result: null }]
        : [];
    }
    const ballots = vote.ballots.map(({ voter, target }) => ({ voter, choice: target }));
    const result = namedAt(table, `${whoAll(vote.benched) || "Nobody"} benched`, votedAt.event);
    return [{ ...poll, cast: ballots.length, ballots, result }];
  });
}
