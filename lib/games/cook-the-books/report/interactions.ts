// A vote to bench is Cook the Books' one way to harm another seat.

import { counted, who } from "@/lib/engine/phrase";
import type { Interaction, InteractionKind } from "@/lib/engine/report/relationships";
import { accountOf, type Table } from "./account";

const BENCH_VOTE: InteractionKind = {
  tally: (a, b, n, of) => `${who(a)} cast ${n} of ${counted(of, "vote")} against ${who(b)}`,
  siding: (a, b, n, of) =>
    `${who(a)} and ${who(b)} voted the same way in ${n} of ${counted(of, "round")}`,
};

export function interactions(table: Table): Interaction[] {
  const { rounds, ballots } = accountOf(table);
  return ballots.flatMap(({ round, voter, target, by }): Interaction | [] => {
    const shown = rounds[round - 1]?.votedAt;
    if (!shown || voter === target) return [];
    return {
      kind: BENCH_VOTE,
      from: voter,
      to: target,
      effect: "harm",
      among: table.state.seats.filter((seat) => seat !== voter),
      text: `${who(voter)} voted to bench ${who(target)}`,
      when: shown,
      round,
      by,
      secret: false,
    };
  });
}
