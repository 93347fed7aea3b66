// The people round the cooler. On a narrow screen they stand in rows, with no arrows.

import clsx from "clsx";
import { useMemo, useRef, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { useSettled } from "@/app/_table/ask-bar";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import { seatLook } from "@/lib/charts/looks";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { targetOf, type Pointer } from "@/lib/games/office-gossip/pointers";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { RoundView } from "@/lib/games/office-gossip/view";
import { Badge } from "./badge";
import { Middle } from "./middle";
import { RoleNote } from "./pocket";
import { arrowBetween, FLOOR, isRoomy, phoneColumns, spotsFor, type Spot } from "./ring";
import type { Hand } from "./use-hand";

export function Room({ round, hand }: { round: RoundView; hand: Hand }): ReactNode {
  const { view, seat: me, prompts, answer, busy, pause, status } = useTable<OfficeGossip>();
  const spots = useMemo(() => spotsFor(view.seats.length, me), [view.seats.length, me]);
  const prompt = status === "playing" ? prompts.find(({ kind }) => kind === "point") : undefined;
  const settled = useSettled(prompt?.id ?? null);
  const people = useRef<HTMLUListElement>(null);

  function pointAt(at: Seat | null): void {
    if (!prompt || !settled || busy || pause || at === targetOf(round.pointers, me)) return;
    void answer(prompt, { type: "point", at });
  }

  function moveFocus(by: number): void {
    const buttons = [...(people.current?.querySelectorAll("button") ?? [])];
    const from = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((Math.max(from, by > 0 ? -1 : 0) + by) % buttons.length)?.focus();
  }

  useKeys({
    arrowright: prompt && (() => moveFocus(1)),
    arrowleft: prompt && (() => moveFocus(-1)),
    backspace: prompt && (() => pointAt(null)),
  });

  return (
    <section
      aria-label="The room"
      className={clsx(
        "gossip-room flex min-h-0 flex-1 items-center rounded-2xl bg-well p-2 @4xl:pt-[calc(var(--badge-height)/2+0.875rem)] @4xl:pb-[calc(var(--badge-height)/2+0.375rem)] phone:items-stretch phone:bg-transparent phone:p-0",
        isRoomy(spots.length) && "@4xl:[--badge-text:17px]",
      )}
    >
      <div className="relative flex w-full flex-col gap-4 @4xl:block @4xl:h-full @4xl:max-h-[48cqw] @4xl:min-h-68 phone:gap-1.5">
        {view.phase === "point" && <Arrows pointers={round.pointers} spots={spots} me={me} />}
        <PhoneMiddle className="bg-well p-1.5">
          <div className="pointer-events-none flex min-h-44 items-center justify-center @4xl:absolute @4xl:inset-x-[16%] @4xl:inset-y-[16%] phone:min-h-auto phone:flex-1">
            <Middle round={round} />
          </div>
          <RoleNote hand={hand} round={round} />
        </PhoneMiddle>
        <ul
          ref={people}
          aria-label="Players"
          data-standing
          className={clsx(
            "grid grid-cols-2 gap-x-2 gap-y-3.5 @lg:grid-cols-3 @2xl:grid-cols-4 phone:order-first phone:gap-x-1 phone:gap-y-2 phone:pt-1.5",
            phoneColumns(spots.length),
            (!settled || busy) && "pointer-events-none",
          )}
        >
          {view.seats.map((player) => {
            const { x, y } = atSeat(spots, player.seat);
            const place = {
              left: `${(100 * x) / FLOOR.width}%`,
              top: `${(100 * y) / FLOOR.height}%`,
            };
            const pointable = prompt && round.candidates.includes(player.seat);
            return (
              <li
                key={player.seat}
                style={place}
                className={clsx(
                  "min-w-0 text-[length:var(--badge-text,14px)] leading-[1.43] @4xl:absolute @4xl:-translate-1/2",
                  isRoomy(spots.length) ? "@4xl:w-[19%]" : "@4xl:w-[14.4%]",
                )}
              >
                <Badge
                  player={player}
                  round={round}
                  onPoint={pointable ? () => pointAt(player.seat) : null}
                />
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}

function Arrows(props: { pointers: Pointer[]; spots: Spot[]; me: Seat }): ReactNode {
  const { pointers, spots, me } = props;
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${FLOOR.width} ${FLOOR.height}`}
      preserveAspectRatio="none"
      className="absolute inset-0 size-full @max-4xl:hidden"
    >
      {pointers
        .filter(({ seat, at }) => seat !== at)
        .map(({ seat, at }) => (
          <g key={`${seat}-${at}`} style={{ color: seatLook(seat).colour }}>
            <marker
              id={`finger-${seat}`}
              viewBox="0 0 10 10"
              refX="7"
              refY="5"
              orient="auto"
              markerUnits="userSpaceOnUse"
              markerWidth="13"
              markerHeight="13"
            >
              <path d="M0 0 10 5 0 10 2 5Z" fill="currentColor" />
            </marker>
            <path
              d={arrowBetween(atSeat(spots, seat), atSeat(spots, at), spots.length)}
              pathLength="1"
              markerEnd={`url(#finger-${seat})`}
              className={clsx(
                "gossip-arrow fill-none stroke-current",
                seat === me ? "stroke-4" : "stroke-2 opacity-80",
              )}
            />
          </g>
        ))}
    </svg>
  );
}
