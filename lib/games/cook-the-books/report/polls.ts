import { whoAll } from "@/lib/engine/phrase";
import type { Poll } from "@/lib/engine/ties";
import type { Table } from "./acts";

/** Ballots are sealed from all, and then shown to all. */
export function polls({ state }: Table): Poll[] {
  const { seats: voters, rounds, phase, sealedBallots } = state;
  return rounds.flatMap(({ vote }, index): Poll[] => {
    const poll = { turn: index + 1, about: "Bench", voters };
    if (!vote) {
      return phase === "voting"
        ? [{ ...poll, cast: sealedBallots.length, ballots: null, result: null }]
        : [];
    }
    const ballots = vote.ballots.map(({ voter, target }) => ({ voter, choice: target }));
    const result = `${whoAll(vote.benched) || "Nobody"} benched`;
    return [{ ...poll, cast: ballots.length, ballots, result }];
  });
}
