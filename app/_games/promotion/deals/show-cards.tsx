import { Eye } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { AsTold } from "@/app/_table/as-told";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { SeatName } from "@/app/_ui/table/seats";
import { who } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Promotion } from "@/lib/games/promotion/types";
import { othersInOrder } from "../board/places";
import { CardChips } from "../cards/card-face";
import { cardsPicked } from "../cards/copies";
import { Choices, HandPicker, Toggle } from "./pickers";

export function ShowCards(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Eye aria-hidden />
        Show cards…
      </Button>
      {open && <ShowDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function ShowDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, seat, busy, act } = useTable<Promotion>();
  const [picked, setPicked] = useState<string[]>([]);
  const [to, setTo] = useState<Seat | null>(null);
  const hand = atSeat(view.seats, seat).hand ?? [];
  const cards = cardsPicked(hand, picked);

  async function show(): Promise<void> {
    if (await act({ type: "show", cards, to })) onClose();
  }

  return (
    <Dialog title="Show cards" onClose={onClose}>
      <div className="flex flex-col gap-3">
        <p className="text-sm text-soft">
          Prove what you hold. You keep the cards, and they stay in sight for a round.
        </p>
        <Choices legend="Cards">
          <HandPicker hand={hand} picked={picked} onChange={setPicked} />
        </Choices>
        <Choices legend="To">
          <Toggle on={to === null} onClick={() => setTo(null)}>
            Everyone
          </Toggle>
          {othersInOrder(view, seat).map((other) => (
            <Toggle key={other} on={to === other} onClick={() => setTo(other)}>
              <SeatName seat={other} />
            </Toggle>
          ))}
        </Choices>
        <Button
          tone="primary"
          className="self-end"
          disabled={busy || cards.length === 0}
          onClick={() => void show()}
        >
          Show
        </Button>
      </div>
    </Dialog>
  );
}

export function Showings(): ReactNode {
  return useTable<Promotion>().view.showings.map(({ seat, to, cards }) => (
    <p key={`${seat}-${to}`} className="flex flex-col gap-1 text-xs">
      <AsTold phrase={`${who(seat)} showed ${to === null ? "the table" : who(to)}`} />
      <CardChips cards={cards} />
    </p>
  ));
}
