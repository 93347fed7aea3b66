// Who was who, and what each did in every round.

import clsx from "clsx";
import { Crown, TrendingDown, VenetianMask } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { useLineups } from "@/app/_table/as-told";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { PhraseText, plainText, SeatName, useTableNames } from "@/app/_ui/table/seats";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { who } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Ending as EndingName, Outcome } from "@/lib/games/office-gossip/events";
import { JOBS } from "@/lib/games/office-gossip/jobs";
import { targetOf } from "@/lib/games/office-gossip/pointers";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { RoundView, SeatView } from "@/lib/games/office-gossip/view";
import { endingPhrase, headlineFor, resultFor } from "@/lib/games/office-gossip/wording";
import { CardChip } from "./card-face";
import { Stamp } from "./reveal";
import { isRoomy } from "./ring";

const STAMPS: Record<EndingName, string> = {
  "gossip-caught": "Gossip caught",
  "super-victory": "Super Victory",
  "gossip-promoted": "Gossip promoted",
  unfinished: "Unfinished",
};

const TONES = { won: "good", lost: "bad", unfinished: "soft" } as const;

export function Ending({ outcome }: { outcome: Outcome }): ReactNode {
  const { view, seat: me } = useTable<OfficeGossip>();
  const { seats, rounds } = view;
  const roomy = isRoomy(seats.length);
  const gossip = seats.find(({ role }) => role === "gossip");
  return (
    <div className="flex min-h-0 flex-1 flex-col justify-center gap-4 rounded-2xl bg-well p-3 phone:gap-1.5 phone:bg-transparent phone:p-0">
      <header
        data-standing
        className="flex flex-wrap items-center justify-center gap-x-8 gap-y-3 pt-2 phone:gap-y-1.5 phone:text-[13px] phone:leading-4"
      >
        <Stamp tone={TONES[resultFor(outcome, me)]}>{STAMPS[outcome.ending]}</Stamp>
        <div className="max-w-2xl animate-rise [animation-delay:300ms] @max-4xl:text-center">
          <h2 className="text-3xl phone:mb-0.5 phone:text-lg phone:leading-tight">
            {gossip && <PhraseText phrase={headlineFor(outcome, me, gossip.seat)} />}
          </h2>
          <p>
            <PhraseText phrase={`${endingPhrase(outcome)}.`} />
          </p>
        </div>
      </header>
      <PhoneMiddle>
        <div
          role="region"
          aria-label="Round by round"
          tabIndex={0}
          className="panel relative mx-auto min-h-0 max-w-full animate-rise overflow-auto p-2 [animation-delay:600ms] phone:w-full phone:p-1"
        >
          <table
            className={clsx("whitespace-nowrap", roomy ? "text-sm @4xl:text-base" : "text-sm")}
          >
            <thead className="text-xs text-soft">
              <tr className="*:px-2 *:pb-1 *:font-medium">
                <th scope="col" className="text-left">
                  Player
                </th>
                <th scope="col" className="text-left @max-2xl:hidden">
                  Ended as
                </th>
                <th scope="col" className="text-right">
                  Points
                </th>
                {rounds.map(({ number }) => (
                  <th key={number} scope="col" aria-label={`Round ${number}`}>
                    {rounds.length <= 7 && <span className="@max-2xl:hidden">Round </span>}
                    {number}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {seats.map((player) => (
                <tr
                  key={player.seat}
                  className={clsx(
                    "border-t",
                    roomy ? "h-12" : "h-8",
                    player === gossip && "bg-bad/8",
                  )}
                >
                  <th scope="row" className="px-2 text-left font-semibold">
                    <span className="flex max-w-[11em] @max-2xl:max-w-[9.5em] items-center gap-1.5">
                      <SeatName seat={player.seat} />
                      {player.seat === me && (
                        <span className="rounded-full bg-accent px-1.5 text-xs text-on-accent">
                          you
                        </span>
                      )}
                      {outcome.winners.includes(player.seat) && (
                        <Crown
                          role="img"
                          aria-label="won"
                          className="size-4 shrink-0 text-status"
                        />
                      )}
                    </span>
                    <span className="block text-xs font-normal @2xl:hidden">
                      <Fate player={player} />
                    </span>
                  </th>
                  <td className="px-2 text-[0.86em] @max-2xl:hidden">
                    <Fate player={player} />
                  </td>
                  <td className="px-2 text-right font-semibold tabular-nums">
                    {player.standing !== "candidate" && player.points}
                  </td>
                  {rounds.map((round) => (
                    <td
                      key={round.number}
                      className={clsx("p-0", rounds.length <= 7 && "@2xl:px-[0.6em]")}
                    >
                      <RoundCell seat={player.seat} round={round} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <p className="text-center text-xs text-soft phone:text-[11px] phone:leading-tight">
          Each round shows the card whispered, then the mark of the person pointed at. The scapegoat
          is ringed.
        </p>
      </PhoneMiddle>
    </div>
  );
}

function Fate({ player: { role, standing, job } }: { player: SeatView }): ReactNode {
  if (role === "gossip") {
    return (
      <strong className="flex items-center gap-1 text-bad">
        <VenetianMask className="size-4" />
        The gossip
      </strong>
    );
  }
  if (job)
    return (
      <i className="flex items-center gap-1 text-soft">
        <TrendingDown role="img" aria-label="Demoted to" className="size-3.5 text-bad" />
        {JOBS[job]}
      </i>
    );
  return standing === "safe" ? (
    <span className="font-medium text-good">Safe manager</span>
  ) : (
    "Manager"
  );
}

function RoundCell({ seat, round }: { seat: Seat; round: RoundView }): ReactNode {
  const names = useTableNames(useLineups(({ topic }) => topic === "vote")[round.number - 1]);
  const whisper = round.whispers.find((each) => each.seat === seat);
  if (!whisper) return <span className="sr-only">Demoted</span>;
  const target = targetOf(round.pointers, seat);
  const pointed = target === null ? "Did not point" : plainText(`Pointed at ${who(target)}`, names);
  const picked = round.scapegoat?.seat === seat;
  return (
    <span
      className={clsx(
        "mx-auto flex w-fit items-center gap-0.5 rounded-md border-2 p-0.5",
        picked ? "border-ink bg-call" : "border-transparent",
      )}
    >
      <CardChip card={whisper.card} />
      <span role="img" aria-label={pointed} title={pointed} className="flex size-[0.86em]">
        {target !== null && <SeatMarker seat={target} className="size-full" />}
      </span>
      {picked && <span className="sr-only">The scapegoat</span>}
    </span>
  );
}
