import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { usePhone } from "@/app/_table/phone/use-phone";
import { Button } from "@/app/_ui/controls/button";
import { cardName, type Role } from "@/lib/games/office-gossip/cards";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { RoundView } from "@/lib/games/office-gossip/view";
import { CardBack } from "./card-face";
import { aimOf, ROLE_TITLES, Stack } from "./role";
import type { Hand } from "./use-hand";

interface PocketProps {
  hand: Hand;
  round: RoundView;
}

/** One's own role and cards. Closed, it looks the same for the gossip as for a manager. */
export function Pocket({ hand, round }: PocketProps): ReactNode {
  const { view, seat } = useTable<OfficeGossip>();
  const { secret, pick } = hand;
  const phone = usePhone();
  const asked = view.phase === "whisper" && view.waiting.includes(seat);
  return (
    <section
      aria-label="Your role and cards"
      data-hand
      className="flex shrink-0 items-center gap-x-5 gap-y-2 px-1 @max-4xl:flex-col @4xl:h-26 phone:h-16 phone:flex-row phone:justify-center phone:px-0"
    >
      <Button
        tone={asked && !secret ? "primary" : "plain"}
        shortcut="Space"
        className={clsx("w-48 phone:order-last phone:w-40", secret && "phone:hidden")}
        onClick={hand.toggle}
      >
        {secret ? <EyeOff /> : <Eye />}
        {secret ? "Hide my cards" : "Show my cards"}
      </Button>
      {secret ? (
        <>
          <div className="flex flex-wrap justify-center gap-2 pt-2 text-[11px] @4xl:shrink-0 phone:flex-nowrap phone:gap-1 phone:pt-1 phone:text-[7.7px]">
            {secret.kinds.map((card, index) => (
              <button
                key={card}
                type="button"
                disabled={!pick}
                aria-label={cardName(card)}
                aria-pressed={secret.picked === card}
                aria-keyshortcuts={`${index + 1}`}
                onClick={() => pick?.(card)}
                className={clsx(
                  "relative animate-flip rounded-[0.6em] transition enabled:hover:-translate-y-1",
                  secret.picked === card &&
                    "-translate-y-1 ring-3 ring-accent ring-offset-2 ring-offset-paper phone:ring-offset-0",
                )}
              >
                <Stack card={card} hand={secret.cards} />
                {pick && (
                  <kbd className="absolute -top-1.5 -left-1 rounded border bg-well px-1 font-sans text-[10px] max-md:hidden phone:hidden">
                    {index + 1}
                  </kbd>
                )}
              </button>
            ))}
          </div>
          {!phone && <Aim role={secret.role} round={round} />}
        </>
      ) : (
        <>
          <div
            aria-hidden
            className="flex pt-2 pl-11 text-[11px] phone:pt-0 phone:pl-9 phone:text-[7.7px]"
          >
            {Array.from({ length: hand.size }, (_, index) => (
              <span key={index} className="-ml-11 phone:-ml-9">
                <CardBack />
              </span>
            ))}
          </div>
          <p className="text-[13px] text-soft phone:hidden">
            Your role and cards stay hidden from neighbours.
          </p>
        </>
      )}
    </section>
  );
}

/** A phone's pocket has room only for the cards, so the role shows at the foot of the middle. */
export function RoleNote({ hand: { secret, toggle }, round }: PocketProps): ReactNode {
  if (!usePhone() || !secret) return null;
  return (
    <div
      data-needed
      className="panel sticky bottom-0 flex animate-rise items-center gap-1 py-1 pr-1 pl-2.5"
    >
      <Aim role={secret.role} round={round} />
      <Button tone="quiet" aria-label="Hide my cards" className="ml-auto" onClick={toggle}>
        <EyeOff />
      </Button>
    </div>
  );
}

function Aim({ role, round }: { role: Role; round: RoundView }): ReactNode {
  const { view, seat } = useTable<OfficeGossip>();
  const whispered = round.whispers.find((whisper) => whisper.seat === seat);
  return (
    <p className="max-w-md text-[13px] leading-snug text-soft phone:text-xs phone:leading-tight">
      <strong className="text-ink">
        {`${ROLE_TITLES[role]}${whispered ? `, and whispered ${cardName(whispered.card)}` : ""}. `}
      </strong>
      <span>{aimOf(role, view.seats.length)}</span>
    </p>
  );
}
