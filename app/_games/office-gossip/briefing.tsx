import clsx from "clsx";
import { Check, EyeOff, FolderLock } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { Button } from "@/app/_ui/controls/button";
import { SeatName } from "@/app/_ui/table/seats";
import { slanderDealt } from "@/lib/games/office-gossip/cards";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import { Cooler } from "./cooler";
import { phoneColumns } from "./ring";
import { aimOf, ROLE_TITLES, Stack } from "./role";
import { Fates, Steps } from "./rules";
import type { Hand } from "./use-hand";

export function Briefing({ hand }: { hand: Hand }): ReactNode {
  const { seats, waiting } = useTable<OfficeGossip>().view;
  return (
    <div className="grid min-h-0 flex-1 gap-3 @4xl:grid-cols-[1fr_21rem] phone:flex phone:flex-col phone:gap-1.5">
      <WhoIsReady />
      <PhoneMiddle>
        <section className="flex flex-col justify-evenly gap-4 rounded-2xl bg-well p-4 @4xl:px-6 phone:gap-3 phone:p-3">
          <div className="flex items-center gap-5 phone:gap-3">
            <Cooler
              level={1 - waiting.length / seats.length}
              className="w-14 @4xl:w-20 phone:w-10"
            />
            <div>
              <h2 className="text-2xl @4xl:text-4xl phone:text-xl">One of you is the gossip</h2>
              <p className="mt-1 text-soft phone:text-sm">
                {`Somebody has been whispering to the boss. If ${slanderDealt(seats.length)} managers are demoted, the gossip wins.`}
              </p>
            </div>
          </div>
          <Steps />
          <div>
            <h3 className="font-display text-xl font-semibold phone:text-base">
              Finding the gossip is not enough
            </h3>
            <p className="mb-2 text-sm text-soft">
              You must pick them in a round when they whispered Slander.
            </p>
            <Fates />
          </div>
        </section>
        <PersonnelFile hand={hand} seatCount={seats.length} />
      </PhoneMiddle>
    </div>
  );
}

function WhoIsReady(): ReactNode {
  const { seats, waiting } = useTable<OfficeGossip>().view;
  return (
    <ul
      aria-label="Players"
      data-standing
      className={clsx("hidden gap-1 text-[11px] phone:grid", phoneColumns(seats.length))}
    >
      {seats.map(({ seat }) => (
        <li
          key={seat}
          className={clsx(
            "relative flex min-w-0 rounded-md border px-1 py-0.5 font-semibold [&_[aria-label=bot]]:hidden",
            waiting.includes(seat) ? "border-dashed border-soft/60" : "border-good bg-card",
          )}
        >
          <SeatName seat={seat} className="gap-0.5!" />
          {!waiting.includes(seat) && (
            <Check
              role="img"
              aria-label="ready"
              className="absolute -top-1 -right-1 size-3 animate-pop rounded-full bg-good stroke-4 p-0.5 text-card"
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function PersonnelFile({ hand, seatCount }: { hand: Hand; seatCount: number }): ReactNode {
  const { secret, toggle } = hand;
  return (
    <section
      aria-label="Your role"
      data-needed
      className="panel flex flex-col items-center gap-4 rounded-2xl p-5 text-center @max-4xl:order-first @4xl:min-h-80 phone:gap-2 phone:p-2.5"
    >
      <p className="eyebrow phone:hidden">Your personnel file</p>
      <div
        aria-live="polite"
        className="flex flex-1 flex-col items-center justify-center gap-4 phone:gap-2"
      >
        {secret ? (
          <>
            <h2 className="text-2xl phone:text-xl">{ROLE_TITLES[secret.role]}</h2>
            <p className="text-sm">{aimOf(secret.role, seatCount)}</p>
            <div className="flex flex-wrap justify-center gap-2 text-[11px] phone:gap-0.5 phone:text-[7.5px]">
              {secret.kinds.map((card) => (
                <Stack key={card} card={card} hand={secret.cards} />
              ))}
            </div>
          </>
        ) : (
          <>
            <FolderLock className="size-24 stroke-1 text-accent @max-4xl:hidden" />
            <p className="-rotate-6 rounded-md border-4 border-double border-bad px-3 py-1 font-display text-2xl font-bold tracking-wide text-bad uppercase phone:-rotate-3 phone:py-0 phone:text-base">
              Confidential
            </p>
            <p className="text-sm text-soft phone:text-xs">
              Shield your screen from your neighbours. The file closes by itself.
            </p>
          </>
        )}
      </div>
      <Button tone={hand.seen ? "plain" : "primary"} size="large" shortcut="Space" onClick={toggle}>
        {secret && <EyeOff />}
        {secret ? "Hide my role" : "Show my role"}
      </Button>
    </section>
  );
}
