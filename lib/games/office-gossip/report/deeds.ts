// Pointing at a seat harms it, unless it was asking for the pile, by pointing at itself, when that
// hand went up. Only the hands that are still up at the pick count.

import { counted, who } from "@/lib/engine/phrase";
import type { By, Seat } from "@/lib/engine/seat";
import type { Deed, DeedKind } from "@/lib/engine/ties";
import type { Table } from "./course";

const POINTING: DeedKind = {
  tally: (a, b, n, of) => `${who(a)} pointed at ${who(b)} in ${n} of ${counted(of, "round")}`,
  siding: (a, b, n, of) =>
    `${who(a)} and ${who(b)} pointed the same way in ${n} of ${counted(of, "round")}`,
};

export function deeds({ events, state }: Table): Deed[] {
  const found: Deed[] = [];
  const raised = new Map<Seat, { by: By; volunteers: Seat[] }>();
  const volunteering = new Set<Seat>();
  let turn = 0;
  for (const [index, { event, by, at }] of events.entries()) {
    if (event.type === "round-began") {
      turn++;
      volunteering.clear();
    }
    if (event.type === "seat-pointed") {
      if (event.at === event.seat) volunteering.add(event.seat);
      else volunteering.delete(event.seat);
      raised.set(event.seat, { by, volunteers: [...volunteering] });
    }
    const round = state.rounds[turn - 1];
    if (event.type !== "scapegoat-picked" || !round) continue;
    for (const { seat: from, at: to } of round.pointers) {
      const hand = raised.get(from);
      if (from === to || !hand) continue;
      const { volunteers } = hand;
      const backs = volunteers.includes(to);
      found.push({
        kind: POINTING,
        from,
        to,
        effect: backs ? "help" : "harm",
        among: (backs ? volunteers : round.candidates).filter((seat) => seat !== from),
        text: `${who(from)} pointed at ${who(to)}`,
        when: { event: index + 1, turn, at },
        round: turn,
        by: hand.by,
        secret: false,
      });
    }
  }
  return found;
}
