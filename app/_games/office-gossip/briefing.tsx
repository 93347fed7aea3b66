import { EyeOff, FolderLock } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { slanderDealt } from "@/lib/games/office-gossip/cards";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import { Cooler } from "./cooler";
import { aimOf, ROLE_TITLES, Stack } from "./role";
import { Fates, Steps } from "./rules";
import type { Hand } from "./use-hand";

export function Briefing({ hand }: { hand: Hand }): ReactNode {
  const { seats, waiting } = useTable<OfficeGossip>().view;
  return (
    <div className="grid min-h-0 flex-1 gap-3 @4xl:grid-cols-[1fr_21rem]">
      <section className="flex flex-col justify-evenly gap-4 rounded-2xl bg-well p-4 @4xl:px-6">
        <div className="flex items-center gap-5">
          <Cooler level={1 - waiting.length / seats.length} className="w-14 @4xl:w-20" />
          <div>
            <h2 className="text-2xl @4xl:text-4xl">One of you is the gossip</h2>
            <p className="mt-1 text-soft">
              {`Somebody has been whispering to the boss. If ${slanderDealt(seats.length)} managers are demoted, the gossip wins.`}
            </p>
          </div>
        </div>
        <Steps />
        <div>
          <h3 className="font-display text-xl font-semibold">Finding the gossip is not enough</h3>
          <p className="mb-2 text-sm text-soft">
            You must pick them in a round when they whispered Slander.
          </p>
          <Fates />
        </div>
      </section>
      <PersonnelFile hand={hand} seatCount={seats.length} />
    </div>
  );
}

function PersonnelFile({ hand, seatCount }: { hand: Hand; seatCount: number }): ReactNode {
  const { secret, toggle } = hand;
  return (
    <section
      aria-label="Your role"
      className="panel flex flex-col items-center gap-4 rounded-2xl p-5 text-center @max-4xl:order-first @4xl:min-h-80"
    >
      <p className="eyebrow">Your personnel file</p>
      <div aria-live="polite" className="flex flex-1 flex-col items-center justify-center gap-4">
        {secret ? (
          <>
            <h2 className="text-2xl">{ROLE_TITLES[secret.role]}</h2>
            <p className="text-sm">{aimOf(secret.role, seatCount)}</p>
            <div className="flex flex-wrap justify-center gap-2 text-[11px]">
              {secret.kinds.map((card) => (
                <Stack key={card} card={card} hand={secret.cards} />
              ))}
            </div>
          </>
        ) : (
          <>
            <FolderLock className="size-24 stroke-1 text-accent @max-4xl:hidden" />
            <p className="-rotate-6 rounded-md border-4 border-double border-bad px-3 py-1 font-display text-2xl font-bold tracking-wide text-bad uppercase">
              Confidential
            </p>
            <p className="text-sm text-soft">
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
