import { useEffect, useRef, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText, SeatName } from "@/app/_ui/table/seats";
import { atSeat } from "@/lib/engine/seat";
import type { Promotion } from "@/lib/games/promotion/types";
import { othersInOrder } from "../board/places";
import { cardsPicked } from "../cards/copies";
import { whyNotAgain, whyNotNow, whyTooMany } from "./obstacles";
import { Choices, HandPicker, Toggle, WishPicker } from "./pickers";
import { PromisePicker } from "./promise-picker";
import type { OfferDraft } from "./use-offer-draft";

/** An offer can be put together at any time, and sent when the rules allow. */
export function OfferComposer({ draft }: { draft: OfferDraft }): ReactNode {
  const { view, seat, prompts, busy, act, answer } = useTable<Promotion>();
  const { terms, summons, change, clear } = draft;
  const hand = atSeat(view.seats, seat).hand ?? [];
  const to = terms.to ?? (view.active === seat ? null : view.active);
  const give = cardsPicked(hand, terms.give);
  const { take, words } = terms;
  const thirds = othersInOrder(view, seat).filter((other) => other !== to);
  // The new recipient may be the seat that the promise was to vote against, so that promise is
  // cleared.
  const [promise = null, inReturn = null] = [terms.promise, terms.inReturn].map((each) =>
    each?.kind === "vote-against" && each.seat === to ? null : each,
  );
  const worded = promise?.kind === "words" || inReturn?.kind === "words";
  const answered = prompts.find(({ id }) => id === terms.answers);
  const obstacle =
    whyNotNow(view, seat, to) ??
    (to === null
      ? null
      : (whyTooMany(view, { from: seat, to, give, take }) ??
        whyNotAgain(view, seat, to, promise) ??
        whyNotAgain(view, to, seat, inReturn)));
  const missing =
    to === null
      ? "Pick who to trade with."
      : worded
        ? words.trim() === "" && "Write the promise."
        : give.length + take.length === 0 &&
          !promise &&
          !inReturn &&
          "Pick cards or a promise to give, to ask for, or both.";

  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (summons > 0) section.current?.scrollIntoView({ block: "nearest" });
  }, [summons]);

  async function send(): Promise<void> {
    const promises = { ...(promise && { promise }), ...(inReturn && { inReturn }) };
    const text = worded ? words : undefined;
    if (to === null || !(await act({ type: "offer", to, give, take, ...promises }, text))) return;
    clear();
    if (answered) await answer(answered, { type: "pass" });
  }

  return (
    <section ref={section} aria-label="Make an offer" className="flex flex-col gap-2.5">
      <h3 className="eyebrow">{answered ? "Your counter-offer" : "Make an offer"}</h3>
      <Choices legend="To">
        {othersInOrder(view, seat).map((other) => (
          <Toggle
            key={other}
            on={other === to}
            onClick={() => change({ to: other, answers: null })}
          >
            <SeatName seat={other} />
          </Toggle>
        ))}
      </Choices>
      {/* Once a card is picked the addressee is too, and no longer follows the turn. */}
      <HandPicker
        legend="You give"
        hand={hand}
        picked={terms.give}
        onChange={(give) => change({ to, give })}
      />
      <PromisePicker
        label="Add a promise"
        receiver="them"
        thirds={thirds}
        value={promise}
        words={inReturn?.kind === "words" ? null : words}
        onPick={(promise) => change({ to, promise })}
        onWrite={(words) => change({ words })}
      />
      <WishPicker cards={take} onChange={(take) => change({ to, take })} />
      <PromisePicker
        label="Ask for a promise"
        receiver="me"
        thirds={thirds}
        value={inReturn}
        words={promise?.kind === "words" ? null : words}
        onPick={(inReturn) => change({ to, inReturn })}
        onWrite={(words) => change({ words })}
      />
      <Button
        tone="primary"
        disabled={busy || Boolean(obstacle ?? missing)}
        onClick={() => void send()}
      >
        {give.length > 0 && take.length === 0 && !promise && !inReturn
          ? "Offer as a gift"
          : "Send offer"}
      </Button>
      <p role="status" className="-mt-1 min-h-8 text-xs text-soft">
        <PhraseText
          phrase={
            obstacle ??
            (missing || "Only the two of you see an offer. It lapses when the turn ends.")
          }
        />
      </p>
    </section>
  );
}
