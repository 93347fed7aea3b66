import { useTable } from "@/app/_games/screens";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Promotion } from "@/lib/games/promotion/types";
import type { ChangeView, SeatView } from "@/lib/games/promotion/view";
import type { LiveAsk } from "../asks/use-ask";

interface SeatFacts extends SeatView {
  name: string;
  active: boolean;
  /** The word for how this seat won, if it did. */
  won: "Ahead" | "Promoted" | null;
  role: "Target" | "Partner" | null;
  /** What the latest play did to it. */
  changes: ChangeView[];
  shown: Card[];
  /** A click picks the seat where the question asks for one, and otherwise starts an offer. */
  click: { picks: boolean; label: string; run(): void } | null;
}

/** What a laptop's plate and a phone's strip both tell of a seat. */
export function useSeat(seat: Seat, { aim: drafted, seats, offerTo }: LiveAsk): SeatFacts {
  const { view, seat: own, occupants, status } = useTable<Promotion>();
  const { play, outcome } = view;
  const facts = atSeat(view.seats, seat);
  const { name } = atSeat(occupants, seat);
  const aim = drafted ?? (play?.settled ? null : play);

  function clicking(): SeatFacts["click"] {
    if (seats?.open.includes(seat))
      return { picks: true, label: `Pick ${name}`, run: () => seats.pick(seat) };
    if (!offerTo || seat === own) return null;
    return { picks: false, label: `Make ${name} an offer`, run: () => offerTo(seat) };
  }

  return {
    ...facts,
    name,
    hidden: facts.hidden && !outcome,
    excluded: facts.excluded && !outcome,
    active: status === "playing" && view.active === seat,
    won: outcome?.winners.includes(seat)
      ? outcome.ending === "bell"
        ? "Ahead"
        : "Promoted"
      : null,
    role: aim?.target === seat ? "Target" : aim?.partner === seat ? "Partner" : null,
    changes: play?.changes.filter((change) => change.seat === seat) ?? [],
    shown: view.showings.filter((showing) => showing.seat === seat).flatMap(({ cards }) => cards),
    click: clicking(),
  };
}
