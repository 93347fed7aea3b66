// Pointing at a seat harms it, unless it was asking for the pile, by pointing at itself, when that
// hand went up. Only the hands that are still up at the pick count.

import { counted, who } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Interaction, InteractionKind } from "@/lib/engine/report/relationships";
import { accountOf, lastMoveOf, type Move, type Table } from "./account";

const POINTING: InteractionKind = {
  tally: (a, b, n, of) => `${who(a)} pointed at ${who(b)} in ${n} of ${counted(of, "round")}`,
  siding: (a, b, n, of) =>
    `${who(a)} and ${who(b)} pointed the same way in ${n} of ${counted(of, "round")}`,
};

export function interactions(record: Table): Interaction[] {
  return accountOf(record).picks.flatMap((round) =>
    round.pointers.flatMap(({ seat: from, at: to }): Interaction | [] => {
      const hand = lastMoveOf(round, from);
      if (from === to || !hand) return [];
      const volunteers = volunteersAfter(round.moves.slice(0, round.moves.indexOf(hand)));
      const backs = volunteers.includes(to);
      return {
        kind: POINTING,
        from,
        to,
        effect: backs ? "help" : "harm",
        among: (backs ? volunteers : round.candidates).filter((seat) => seat !== from),
        text: `${who(from)} pointed at ${who(to)}`,
        when: round.pickedAt,
        round: round.number,
        by: hand.by,
        secret: false,
      };
    }),
  );
}

function volunteersAfter(moves: Move[]): Seat[] {
  const volunteering = new Set<Seat>();
  for (const { seat, at } of moves) volunteering[at === seat ? "add" : "delete"](seat);
  return [...volunteering];
}
