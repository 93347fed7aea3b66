import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useTimeToRead } from "@/app/_table/input/use-time-to-read";
import { Button } from "@/app/_ui/controls/button";
import { Tag } from "@/app/_ui/controls/tag";
import { PhraseText } from "@/app/_ui/table/seats";
import { literal, whoAll } from "@/lib/engine/phrase";
import { seatsOf, type Offer } from "@/lib/games/case/state";
import { partiesTo } from "@/lib/games/case/terms";
import { LossWarning } from "./loss-warning";
import { TermsList } from "./terms-list";
import { useCase } from "./use-case";
import { Worth } from "./worth";

interface OfferCardProps {
  offer: Offer;
  /** It changes whenever the card may have moved on the screen. */
  place: string;
  /** Whether the question is about this one, which a phone then shows first. */
  asked: boolean;
  onCounter: () => void;
}

export function OfferCard({ offer, place, asked, onCounter }: OfferCardProps): ReactNode {
  const { view, content, seat, act, busy, worth } = useCase();
  const { number, terms, role, signed, agreed } = offer;
  const isRead = useTimeToRead(place);
  const [warning, setWarning] = useState(false);
  const parties = partiesTo(content, terms);
  const isParty = parties.includes(content.role) && !view.walkedAway.includes(content.role);
  const unsigned = parties
    .filter((each) => !view.walkedAway.includes(each))
    .flatMap((each) => seatsOf(view, each))
    .filter((each) => !signed.includes(each));
  const before = view.offers.findLast((each) => each.role === role && each.number < number);
  const sign = (warned: boolean): void => void act({ type: "sign", offer: number, warned });
  const maker = role === content.role ? "your side" : (content.roles[role]?.title ?? "");
  return (
    <li
      aria-label={`Offer ${number}`}
      className={clsx(
        "panel flex shrink-0 animate-rise flex-col gap-1.5 p-3 phone:gap-1 phone:px-2.5 phone:py-1.5",
        asked && "phone:order-first phone:border-status/60",
      )}
    >
      <h3 className="flex flex-wrap items-center gap-2 font-semibold">
        <PhraseText phrase={literal(`Offer ${number}, from ${maker}`)} />
        {agreed && <Tag>Agreed aloud</Tag>}
      </h3>
      <TermsList outline={content} terms={terms} before={before?.terms} />
      {isParty ? (
        <Worth terms={terms} />
      ) : (
        <p className="text-sm text-soft">You are not in this one.</p>
      )}
      <p className="text-sm text-soft phone:text-xs">
        <PhraseText
          phrase={`Signed by ${whoAll(signed) || "nobody"}. Not yet: ${whoAll(unsigned)}.`}
        />
      </p>
      {isParty && (
        <fieldset
          disabled={busy || !isRead}
          data-needed={asked || undefined}
          className={clsx(
            "flex flex-wrap gap-2 pointer-coarse:*:min-h-11 phone:py-1 phone:*:grow",
            asked && "phone:sticky phone:bottom-0 phone:bg-card",
          )}
        >
          {!signed.includes(seat) && (
            <Button
              tone="primary"
              onClick={() => (worth(terms) < worth(null) ? setWarning(true) : sign(false))}
            >
              {agreed ? "Confirm and sign" : "Sign"}
            </Button>
          )}
          {role !== content.role && <Button onClick={onCounter}>Counter</Button>}
          {(role === content.role || signed.includes(seat)) && (
            <Button onClick={() => void act({ type: "withdraw", offer: number })}>
              {role === content.role ? "Withdraw" : "Take back my signature"}
            </Button>
          )}
        </fieldset>
      )}
      {warning && (
        <LossWarning
          terms={terms}
          verb="Sign"
          onConfirm={() => sign(true)}
          onClose={() => setWarning(false)}
        />
      )}
    </li>
  );
}
