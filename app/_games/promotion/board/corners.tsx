import clsx from "clsx";
import { Eye, EyeOff, Layers } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button, type ButtonStyle } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Empty } from "@/app/_ui/controls/scroller";
import { atSeat } from "@/lib/engine/seat";
import { distinct } from "@/lib/games/promotion/deck";
import type { Promotion } from "@/lib/games/promotion/types";
import { CardChip } from "../cards/card-face";
import { TrackName } from "../tracks";

export function Goal({ className }: { className?: string }): ReactNode {
  const { goal } = useTable<Promotion>().view.options;
  return (
    <p className={clsx("px-1 text-xs font-semibold @3xl:text-[13px]", className)}>
      <span className="eyebrow mr-1.5 @3xl:block">To win</span>
      {goal} <TrackName track="power" /> <span className="font-normal">and</span> {goal}{" "}
      <TrackName track="status" />
    </p>
  );
}

export function Piles({ size }: Pick<ButtonStyle, "size">): ReactNode {
  const { view, content: cards } = useTable<Promotion>();
  const { deckSize, discards } = view;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" size={size} onClick={() => setOpen(true)}>
        <Layers aria-hidden />
        {`Deck ${deckSize} · Discards ${discards.length}`}
      </Button>
      {open && (
        <Dialog title="Discards" onClose={() => setOpen(false)}>
          {discards.length === 0 && <Empty>Cards come here once they are spent.</Empty>}
          <ul className="grid gap-x-8 gap-y-1.5 text-sm sm:grid-cols-2">
            {distinct(discards)
              .toSorted()
              .map((card) => (
                <li key={card} className="flex justify-between">
                  <CardChip card={card} />
                  <span className="text-soft tabular-nums">
                    {`${discards.filter((each) => each === card).length} of ${cards[card].copies}`}
                  </span>
                </li>
              ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

export function HideCounts(): ReactNode {
  const { view, seat, status, busy, act } = useTable<Promotion>();
  const { hidden } = atSeat(view.seats, seat);
  if (view.options.alwaysShown || status !== "playing") return null;
  return (
    <Button
      size="small"
      disabled={busy}
      onClick={() => void act({ type: "hide", hidden: !hidden })}
    >
      {hidden ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
      {hidden ? "Show my counts" : "Hide my counts"}
    </Button>
  );
}
