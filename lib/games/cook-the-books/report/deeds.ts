// A vote to bench is Cook the Books' one way to harm another seat.

import { counted, who } from "@/lib/engine/phrase";
import type { Deed, DeedKind } from "@/lib/engine/ties";
import { actsOf, type Table } from "./acts";

const BENCH_VOTE: DeedKind = {
  tally: (a, b, n, of) => `${who(a)} cast ${n} of ${counted(of, "vote")} against ${who(b)}`,
  siding: (a, b, n, of) =>
    `${who(a)} and ${who(b)} voted the same way in ${n} of ${counted(of, "round")}`,
};

export function deeds(table: Table): Deed[] {
  const showings = table.events.flatMap(({ event, at }, index) =>
    event.type === "ballots-shown" ? [{ event: index + 1, at }] : [],
  );
  return actsOf(table).ballots.flatMap(({ round, voter, target, by }): Deed[] => {
    const shown = showings[round - 1];
    if (!shown || voter === target) return [];
    return [
      {
        kind: BENCH_VOTE,
        from: voter,
        to: target,
        effect: "harm",
        among: table.state.seats.filter((seat) => seat !== voter),
        text: `${who(voter)} voted to bench ${who(target)}`,
        when: { ...shown, turn: round },
        round,
        by,
        secret: false,
      },
    ];
  });
}
