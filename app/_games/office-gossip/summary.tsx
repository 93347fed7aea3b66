"use client";

// A table on the console. Everything is sized in ems, so that it grows on the table's own page.

import clsx from "clsx";
import { Check, Ellipsis, Pointer, ShieldCheck, TrendingDown, VenetianMask } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useWatchedView } from "@/app/_games/screens";
import { FittedName } from "@/app/_ui/table/fitted-name";
import { PhraseText, plainText, useTableNames } from "@/app/_ui/table/seats";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { counted, who } from "@/lib/engine/phrase";
import { cardName } from "@/lib/games/office-gossip/cards";
import { pointingAt, targetOf } from "@/lib/games/office-gossip/pointers";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { SeatView, View } from "@/lib/games/office-gossip/view";
import { summaryPhrase } from "@/lib/games/office-gossip/wording";
import { Demotions } from "./notice-board";

export default function TableSummary(): ReactNode {
  const view = useWatchedView<OfficeGossip>();
  const gossip = view.seats.find(({ role }) => role === "gossip");
  const whisper = view.rounds.at(-1)?.whispers.find(({ seat }) => seat === gossip?.seat);
  return (
    <div className="flex h-full flex-col justify-between gap-[0.15em] text-[max(0.85em,12px)] leading-[1.2]">
      <ul
        style={{ "--half": Math.ceil(view.seats.length / 2) } as CSSProperties}
        className="grid flex-1 grid-cols-[repeat(var(--half),minmax(0,1fr))] gap-[0.2em] @xs/glance:flex-none @xs/glance:grid-cols-7"
      >
        {view.seats.map((player) => (
          <Tile key={player.seat} player={player} view={view} />
        ))}
      </ul>
      {/* A small card has room for this or for the gossip. */}
      <p
        className={clsx("shrink-0 truncate", gossip && "hidden in-data-few:block @xs/glance:block")}
      >
        <PhraseText phrase={summaryPhrase(view)} />
      </p>
      {gossip && (
        <p className="flex items-center gap-[0.3em] text-bad">
          <VenetianMask role="img" aria-label="The gossip" className="size-[1.2em] shrink-0" />
          <span className="truncate">
            <PhraseText
              phrase={who(gossip.seat) + (whisper ? `: ${cardName(whisper.card)}` : "")}
            />
          </span>
        </p>
      )}
      <Demotions view={view} />
    </div>
  );
}

function Tile({ player, view }: { player: SeatView; view: View }): ReactNode {
  const { seat, standing, points } = player;
  const pointers = (view.phase === "point" && view.rounds.at(-1)?.pointers) || [];
  const [hands, target] = [pointingAt(pointers, seat).length, targetOf(pointers, seat)];
  const facts = [
    who(seat),
    standing !== "candidate" && `${standing}, with ${counted(points, "point")}`,
    view.waiting.includes(seat) && "awaited",
    target !== null && `pointing at ${who(target)}`,
    hands > 0 && `pointed at by ${hands}`,
  ];
  const names = useTableNames();
  const label = plainText(facts.filter(Boolean).join(", "), names);
  return (
    <li
      title={label}
      aria-label={label}
      className={clsx(
        "flex flex-col items-center justify-center rounded-[0.35em] py-[0.1em] [&_svg]:size-[0.9em]",
        hands > 0
          ? "bg-call"
          : { candidate: "bg-well", safe: "bg-good/15", demoted: "bg-bad/15" }[standing],
      )}
    >
      <span className="flex h-[1.05em] items-center gap-[0.15em] font-bold">
        <SeatMarker seat={seat} />
        {standing === "safe" && <ShieldCheck className="text-good" />}
        {standing === "demoted" && <TrendingDown className="text-bad" />}
        {hands > 0 && <span>{hands}</span>}
      </span>
      <span className="hidden max-w-full px-0.5 in-data-few:flex @lg/glance:flex @lg/glance:text-[13px]">
        <FittedName
          name={plainText(who(seat), names)}
          among={names.occupants.map(({ name }) => name)}
        />
      </span>
      <span className="flex h-[1.05em] items-center text-soft">
        {view.waiting.includes(seat) ? (
          <Ellipsis />
        ) : target !== null ? (
          <>
            <Pointer className="rotate-90" />
            <SeatMarker seat={target} />
          </>
        ) : standing !== "candidate" ? (
          <span className="text-[0.85em] text-ink">{points}</span>
        ) : (
          (view.phase === "whisper" || view.phase === "briefing") && <Check />
        )}
      </span>
    </li>
  );
}
