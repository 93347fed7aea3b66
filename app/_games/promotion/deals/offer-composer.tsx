import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { useSidePanel } from "@/app/_table/side/use-side-panel";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText, SeatName } from "@/app/_ui/table/seats";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Promotion } from "@/lib/games/promotion/types";
import { othersInOrder } from "../board/places";
import { CardFace } from "../cards/card-face";
import { cardsPicked } from "../cards/copies";
import { whyNotAgain, whyNotNow, whyTooMany } from "./obstacles";
import { Choices, HandPicker, Toggle, WishPicker } from "./pickers";
import { PromisePicker } from "./promise-picker";
import type { OfferDraft } from "./use-offer-draft";

/** First who it is for, and then its terms. */
export function OfferComposer({ draft }: { draft: OfferDraft }): ReactNode {
  const { view, seat } = useTable<Promotion>();
  const { terms, summons, change } = draft;
  const [card] = cardsPicked(atSeat(view.seats, seat).hand ?? [], terms.give.slice(-1));
  const { tab } = useSidePanel();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (summons > 0) section.current?.scrollIntoView({ block: "nearest" });
  }, [summons]);

  return (
    <section
      ref={section}
      aria-label="Make an offer"
      data-offer={tab === "deals" || undefined}
      className="flex flex-col gap-2 phone:gap-1.5"
    >
      <h3 className="eyebrow phone:sr-only">
        {terms.answers ? "Your counter-offer" : "Make an offer"}
      </h3>
      <div
        role="group"
        aria-label="To"
        className="flex flex-wrap items-center gap-1 phone:flex-nowrap phone:*:[button]:flex-1 phone:*:[button]:justify-center phone:*:[button]:px-0.5 phone:[&_[role=img]]:hidden"
      >
        <span className="mr-1 text-xs font-medium text-soft phone:mr-0">To</span>
        {othersInOrder(view, seat).map((other) => (
          <Toggle key={other} on={other === terms.to} onClick={() => change({ to: other })}>
            <SeatName seat={other} className="phone:gap-0.5!" />
          </Toggle>
        ))}
      </div>
      {terms.to === null ? (
        <div className="flex items-center gap-3">
          {/* A phone's hand has no room for whole cards, so this is also where one is read. */}
          {card && (
            <div className="w-[12em] shrink-0 text-[11px]">
              <CardFace card={card} />
            </div>
          )}
          <div className="flex flex-col items-start gap-2 text-xs text-soft">
            {card
              ? "Pick the player to offer it to."
              : "Pick a player. Promises can be offered at any time, even during a vote."}
            {draft.begun && <Cancel draft={draft} />}
          </div>
        </div>
      ) : (
        <TermsTo to={terms.to} draft={draft} />
      )}
    </section>
  );
}

function Cancel({ draft }: { draft: OfferDraft }): ReactNode {
  const { close } = useSidePanel();
  return (
    <Button
      className="text-ink"
      onClick={() => {
        draft.clear();
        close();
      }}
    >
      Cancel
    </Button>
  );
}

/** Cards can be put in an offer at any time, and sent when the rules allow. */
function TermsTo({ to, draft }: { to: Seat; draft: OfferDraft }): ReactNode {
  const { view, seat, busy, act } = useTable<Promotion>();
  const { close } = useSidePanel();
  const { terms, change, clear } = draft;
  const hand = atSeat(view.seats, seat).hand ?? [];
  const give = cardsPicked(hand, terms.give);
  const { take, words, answers } = terms;
  // The new recipient may be the seat that the promise was to vote against, so that promise is
  // cleared.
  const [promise = null, inReturn = null] = [terms.promise, terms.inReturn].map((each) =>
    each?.kind === "vote-against" && each.seat === to ? null : each,
  );
  const worded = promise?.kind === "words" || inReturn?.kind === "words";
  const withCards = give.length + take.length > 0;
  const bar = whyNotNow(view, seat, to);
  const pickingCards = withCards || !bar;
  const obstacle =
    (withCards ? (bar ?? whyTooMany(view, { from: seat, to, give, take })) : null) ??
    whyNotAgain(view, seat, to, promise) ??
    whyNotAgain(view, to, seat, inReturn);
  const ready = worded ? words.trim() !== "" : withCards || promise !== null || inReturn !== null;
  const gift = give.length > 0 && take.length === 0 && !promise && !inReturn;

  async function send(): Promise<void> {
    const extras = {
      ...(promise && { promise }),
      ...(inReturn && { inReturn }),
      ...(answers && { answers }),
    };
    if (!(await act({ type: "offer", to, give, take, ...extras }, worded ? words : undefined)))
      return;
    clear();
    close();
  }

  return (
    <>
      <Choices legend="You give">
        {pickingCards && (
          <HandPicker hand={hand} picked={terms.give} onChange={(give) => change({ give })} />
        )}
        <PromisePicker
          label="Add a promise"
          receiver="them"
          other={to}
          value={promise}
          words={inReturn?.kind === "words" ? null : words}
          onPick={(promise) => change({ promise, chosen: true })}
          onWrite={(words) => change({ words })}
        />
      </Choices>
      <Choices legend="You ask for">
        {pickingCards && <WishPicker cards={take} onChange={(take) => change({ take })} />}
        <PromisePicker
          label="Ask for a promise"
          receiver="me"
          other={to}
          value={inReturn}
          words={promise?.kind === "words" ? null : words}
          onPick={(inReturn) => change({ inReturn, chosen: true })}
          onWrite={(words) => change({ words })}
        />
      </Choices>
      <div className="sticky -bottom-1 flex flex-col gap-1 bg-card py-1 phone:-bottom-2">
        <div className="flex gap-1.5">
          <Cancel draft={draft} />
          <Button
            tone="primary"
            className="grow"
            disabled={busy || !ready || obstacle !== null}
            onClick={() => void send()}
          >
            {answers ? "Send counter-offer" : gift ? "Offer as a gift" : "Send offer"}
          </Button>
        </div>
        <p role="status" className={clsx("text-xs text-soft", !obstacle && !bar && "phone:hidden")}>
          <PhraseText
            phrase={
              obstacle ?? (bar ? `Promises only. ${bar}` : "Only the two of you see an offer.")
            }
          />
        </p>
      </div>
    </>
  );
}
