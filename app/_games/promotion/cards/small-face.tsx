import clsx from "clsx";
import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import type { Effect, Stake } from "@/lib/games/promotion/card";
import type { Card } from "@/lib/games/promotion/deck";
import { Amount, Count } from "../tracks";
import { useCards } from "./card-face";
import { CARD_ICONS, tintOf } from "./looks";

/** A card in a phone's hand: its name and the gist of its effect. It fills its place. */
export function SmallFace({ card }: { card: Card }): ReactNode {
  const { title, family, effect } = useCards()[card];
  const Icon = CARD_ICONS[card];
  return (
    <span
      style={tintOf(family)}
      className="flex size-full flex-col rounded-lg border bg-card p-0.5 text-[11px] shadow-card [container:card/size]"
    >
      <span className="flex min-h-0 flex-1 flex-col items-center justify-center gap-1 overflow-hidden rounded-md bg-(--tint) text-[#fff]">
        <Icon strokeWidth={1.6} className="hidden size-6 [@container_card_(height>4rem)]:block" />
        <span
          className={clsx(
            "line-clamp-2 font-display leading-[1.1] font-semibold tracking-tight wrap-anywhere",
            title.length > 11 ? "text-[clamp(9px,13cqw,12px)]" : "text-[clamp(10px,15cqw,14px)]",
          )}
        >
          {title}
        </span>
      </span>
      <span className="flex h-4 shrink-0 items-center justify-center gap-0.5 overflow-hidden whitespace-nowrap">
        <Gist effect={effect} />
      </span>
    </span>
  );
}

function Gist({ effect }: { effect: Effect }): ReactNode {
  switch (effect.type) {
    case "certain":
      return <Stakes stakes={effect.stakes} />;
    case "counterable":
      return <Stakes stakes={effect.stands} />;
    case "table-vote":
    case "leaders-vote":
      return <Count track={effect.track}>Vote</Count>;
    case "die":
      return <Count track={effect.track}>Roll</Count>;
    case "duel":
      return <Count track={effect.track}>Duel</Count>;
    case "open-join":
    case "partner-join":
      return (
        <>
          Ally <Stakes stakes={effect.joined.filter(({ who }) => who === "you")} />
        </>
      );
    case "hand-over":
      return "Get a card";
    case "block":
      return "Block";
  }
}

function Stakes({ stakes }: { stakes: Stake[] }): ReactNode {
  return stakes.map(({ who, track, amount }) => (
    <Count key={who + track} track={track}>
      {who === "target" && <Crosshair className="size-[0.9em] text-soft" />}
      <Amount amount={amount} />
    </Count>
  ));
}
