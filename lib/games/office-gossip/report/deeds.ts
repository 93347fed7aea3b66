// Pointing at a seat harms it, unless it has asked for the pile by pointing at itself. A hand counts
// where it stood when the pick was made.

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
  const pointedBy = new Map<Seat, By>();
  let turn = 0;
  for (const [index, { event, by, at }] of events.entries()) {
    if (event.type === "round-began") turn++;
    if (event.type === "seat-pointed") pointedBy.set(event.seat, by);
    const round = state.rounds[turn - 1];
    if (event.type !== "scapegoat-picked" || !round) continue;
    const volunteers = round.pointers
      .filter((each) => each.at === each.seat)
      .map(({ seat }) => seat);
    for (const { seat: from, at: to } of round.pointers) {
      if (from === to) continue;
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
        by: pointedBy.get(from) ?? by,
        secret: false,
      });
    }
  }
  return found;
}
