// What stands in the middle of the room: the cooler, the pile, or a tie to break.

import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { AsTold, useLineups } from "@/app/_table/as-told";
import { useMsLeft } from "@/app/_ui/time/countdown";
import { NamesThen, PhraseText } from "@/app/_ui/table/seats";
import { who, whoAll } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { majorityOf, mostPointedAt, pointingAt } from "@/lib/games/office-gossip/pointers";
import type { Tie } from "@/lib/games/office-gossip/state";
import { LOCK_TIMER } from "@/lib/games/office-gossip/timing";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { RoundView } from "@/lib/games/office-gossip/view";
import { giftPhrase } from "@/lib/games/office-gossip/wording";
import type { Deadline } from "@/lib/live/screens";
import { CardBack } from "./card-face";
import { Cooler } from "./cooler";
import { Reveal, Stamp } from "./reveal";

const COOLER =
  "w-20 text-2xl @4xl:w-(--cooler-width) @4xl:text-[length:calc(var(--cooler-width)*0.27)] phone:w-16 phone:text-lg";
/** On a phone the cooler stands beside its caption. */
const SCENE = "flex flex-col items-center gap-1 phone:flex-row phone:gap-2";

export function Middle({ round }: { round: RoundView }): ReactNode {
  const { view, status } = useTable<OfficeGossip>();
  const { scapegoat, pile, verdict } = round;
  const picked = useLineups(({ topic }) => topic === "vote").at(-1);
  if (status === "stopped") return <Caption title="The game was stopped">Nobody won.</Caption>;
  if (view.tie && scapegoat) return <TieBreak tie={view.tie} gossip={scapegoat.seat} />;
  if (scapegoat && pile)
    return (
      <NamesThen lineup={picked}>
        <Reveal scapegoat={scapegoat} pile={pile} verdict={verdict} />
      </NamesThen>
    );
  return view.phase === "whisper" ? <Whispers round={round} /> : <ShowOfHands round={round} />;
}

/** It is opaque, since arrows pass behind it. */
function Caption({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div data-needed className="rounded-xl bg-well px-3 py-1 text-center phone:px-1">
      <h2 className="text-xl phone:text-lg phone:leading-tight">{title}</h2>
      <p className="text-sm text-soft">{children}</p>
    </div>
  );
}

function Whispers({ round: { whisperers } }: { round: RoundView }): ReactNode {
  const { waiting } = useTable<OfficeGossip>().view;
  const down = whisperers.length - waiting.length;
  return (
    <div className={SCENE}>
      <div className="relative">
        <Cooler level={down / whisperers.length} className={COOLER}>
          {`${down}/${whisperers.length}`}
        </Cooler>
        <div className="absolute bottom-2 left-full ml-5 text-[9px] phone:hidden">
          {Array.from({ length: down }, (_, index) => (
            <span
              key={index}
              className="absolute bottom-0 animate-pop"
              style={{ rotate: `${((index * 37) % 30) - 12}deg`, left: index * 3 }}
            >
              <CardBack />
            </span>
          ))}
        </div>
      </div>
      <Caption title="Whisper in the boss’s ear">Shh. No talk until every card is down.</Caption>
    </div>
  );
}

function ShowOfHands({ round }: { round: RoundView }): ReactNode {
  const { pointers, whisperers, majority } = round;
  const { timers } = useTable<OfficeGossip>();
  const lock = Object.entries(timers).find(([id]) => id.startsWith(LOCK_TIMER))?.[1];
  const needed = majorityOf(whisperers.length);
  const [leader] = mostPointedAt(pointers);
  const hands = leader === undefined ? 0 : pointingAt(pointers, leader).length;
  return (
    <div className={SCENE}>
      <Cooler level={Math.min(1, hands / needed)} className={COOLER}>
        {lock ? <LockCount deadline={lock} /> : `${hands}/${needed}`}
      </Cooler>
      {majority === null ? (
        <Caption title="Pick a scapegoat">{`It takes ${needed} hands on one person.`}</Caption>
      ) : (
        <Caption title="Locking in">
          <PhraseText phrase={`It will be ${who(majority)}, unless hands move.`} />
        </Caption>
      )}
    </div>
  );
}

function LockCount({ deadline }: { deadline: Deadline }): ReactNode {
  const seconds = Math.max(1, Math.ceil(Math.min(useMsLeft(deadline), deadline.ms) / 1000));
  return (
    <span
      key={seconds}
      role="timer"
      aria-label="Locks in"
      className="animate-pop text-[2em] text-bad"
    >
      {seconds}
    </span>
  );
}

function TieBreak({ tie: { tied, gifts }, gossip }: { tie: Tie; gossip: Seat }): ReactNode {
  const { seat: me } = useTable<OfficeGossip>();
  return (
    <div className="flex flex-col items-center gap-(--middle-gap) text-center">
      <Stamp tone={gossip === me ? "bad" : "good"}>Gossip caught</Stamp>
      <Caption title="Now the little people decide">
        <PhraseText phrase={`It was ${who(gossip)}. But ${whoAll(tied)} tied on points.`} />
      </Caption>
      <ul className="text-sm phone:text-xs">
        {gifts.map((gift) => (
          <li key={gift.seat} className="animate-rise">
            <AsTold phrase={`${giftPhrase(gift)}.`} />
          </li>
        ))}
      </ul>
    </div>
  );
}
