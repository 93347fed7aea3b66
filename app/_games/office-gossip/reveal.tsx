// The pile turns over a card at a time. Only then does the table learn what the scapegoat was.

import clsx from "clsx";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import { who } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { pointsIn, type Card } from "@/lib/games/office-gossip/cards";
import type { PickedBy, Verdict } from "@/lib/games/office-gossip/events";
import { CARD_TURN_MS, FIRST_TURN_MS } from "@/lib/games/office-gossip/timing";
import { pointsPhrase } from "@/lib/games/office-gossip/wording";
import { CardBack, CardFace } from "./card-face";

const HOW: Record<PickedBy, string> = {
  majority: "Picked by a majority",
  plurality: "Time ran out, and the most hands decided",
  lot: "Time ran out, and lots were drawn",
  default: "Nobody else was left",
};

const turnsAt = (place: number): { animationDelay: string } => ({
  animationDelay: `${FIRST_TURN_MS + place * CARD_TURN_MS}ms`,
});

export function Stamp(props: { tone: "good" | "bad" | "soft"; children: string }): ReactNode {
  return (
    <strong
      className={clsx(
        "gossip-stamp inline-block shrink-0 -rotate-4 rounded-lg border-4 border-double border-current px-3 py-0.5 font-display text-2xl tracking-wide uppercase phone:px-2 phone:py-0 phone:text-base",
        { good: "text-good", bad: "text-bad", soft: "text-soft" }[props.tone],
      )}
    >
      {props.children}
    </strong>
  );
}

interface RevealProps {
  scapegoat: { seat: Seat; how: PickedBy };
  pile: Card[];
  verdict: Verdict | null;
}

export function Reveal({ scapegoat: { seat, how }, pile, verdict }: RevealProps): ReactNode {
  const slandered = pile.includes("slander");
  const suspense = slandered
    ? "Slander! Is this a demotion, or the gossip caught?"
    : "A clean pile. Is this a safe manager, or a Super Victory?";
  return (
    <div
      data-needed
      className="flex flex-col items-center gap-(--middle-gap) text-center phone:gap-1"
    >
      <div>
        <p className="eyebrow phone:text-[10px]">{HOW[how]}</p>
        <h2 className="text-2xl phone:text-base phone:leading-tight">
          <PhraseText phrase={`The pile goes to ${who(seat)}`} />
        </h2>
      </div>
      <ul
        aria-label="The pile"
        className={clsx(
          "flex flex-wrap justify-center gap-[0.6em] text-[10px] phone:gap-0.5",
          pile.length > 5 && "phone:text-[7.5px] phone:[--card-height:6.2em] phone:@2xl:text-sm",
          pile.length > 9 ? "max-w-[46em]" : "@4xl:text-[11px]",
          pile.length < 8 && "@4xl:text-sm",
        )}
      >
        {pile.map((card, place) => (
          <li key={place} className="grid *:col-start-1 *:row-start-1">
            <CardBack />
            <span className="animate-flip" style={turnsAt(place)}>
              <CardFace card={card} />
            </span>
          </li>
        ))}
      </ul>
      <div className="flex min-h-12 flex-wrap items-center justify-center gap-x-4 gap-y-2 phone:min-h-9 phone:flex-nowrap phone:gap-x-3 phone:px-2 phone:pt-1 phone:text-[13px] phone:leading-4">
        {verdict ? (
          <>
            <Stamp tone={slandered ? "bad" : "good"}>{slandered ? "Demoted" : "Safe"}</Stamp>
            <p>{`A manager, who scores ${pointsPhrase(pointsIn(pile))}.`}</p>
          </>
        ) : (
          <p
            className="animate-rise font-display text-lg phone:text-sm phone:leading-4"
            style={turnsAt(pile.length)}
          >
            {suspense}
          </p>
        )}
      </div>
    </div>
  );
}
