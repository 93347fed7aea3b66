import clsx from "clsx";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { useTimeToRead } from "@/app/_table/input/use-time-to-read";
import { Button } from "@/app/_ui/controls/button";
import {
  namesIn,
  plainText,
  PhraseText,
  useTableNames,
  type TableNames,
} from "@/app/_ui/table/seats";
import { useInSight } from "@/app/_ui/hooks/use-in-sight";
import { counted, who, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Offer } from "@/lib/games/promotion/events";
import { termsPhrase } from "@/lib/games/promotion/wording/promises";
import type { PromiseOutcome, Terms } from "@/lib/games/promotion/promises";
import { remarkPhrase } from "@/lib/games/promotion/wording/remarks";
import type { Promotion } from "@/lib/games/promotion/types";
import { titlesOf } from "@/lib/games/promotion/wording/wording";
import { CardChips, useCards } from "../cards/card-face";
import { whyNotNow, whyTooMany } from "./obstacles";
import { usePromises, type KnownPromise } from "./use-promises";

interface OpenOfferProps {
  offer: Offer;
  /** For the offer beside the board: how many others wait behind it. */
  more?: number;
  onCounter: (offer: Offer) => void;
}

/** An offer made by this seat or to it, with what can be done about it. */
export function OpenOffer({ offer, more, onCounter }: OpenOfferProps): ReactNode {
  const { view, content: cards, seat, prompts, busy, act, answer } = useTable<Promotion>();
  const incoming = offer.to === seat;
  const sent = useInSight(!incoming);
  const other = incoming ? offer.from : offer.to;
  const heading = `${offer.answers ? "Counter-offer" : "Offer"} ${incoming ? "from" : "to"} ${who(other)}`;
  const offered = { cards: offer.give, promise: offer.promise };
  const asked = { cards: offer.take, promise: offer.inReturn };
  const [theirs, mine] = incoming ? [offered, asked] : [asked, offered];
  const names = useTableNames();
  const promises = usePromises();
  const record = theirs.promise && recordOf(promises, other, names);
  const prompt = prompts.find(({ id }) => id === offer.id);
  // An offer moves when one above it goes.
  const read = useTimeToRead(`${offer.id} ${view.offers.findIndex(({ id }) => id === offer.id)}`);
  const acceptable = prompt?.choices.some(({ type }) => type === "accept");
  const obstacle =
    (offer.give.length + offer.take.length > 0 ? whyNotNow(view, seat, other) : null) ??
    (incoming && !acceptable && (whyTooMany(view, offer) ?? "You do not hold what is asked for."));

  return (
    <article
      ref={sent}
      aria-label={plainText(heading, names)}
      className={clsx(
        "flex animate-rise flex-col gap-1.5 rounded-xl border px-2.5 py-2 text-[13px] phone:gap-1 phone:py-1.5 phone:text-xs",
        incoming ? "border-status/60 bg-call" : "bg-paper",
      )}
    >
      <div className="flex flex-col gap-1 phone:gap-0.5">
        <div>
          <h3 className="inline text-sm phone:text-xs">
            <PhraseText phrase={heading} />
          </h3>
          {more ? ` (${more} more in Deals)` : ""}{" "}
          {offer.remark && <q className="italic">{remarkPhrase(offer.remark, cards)}</q>}
        </div>
        <Side label="You get" {...theirs} receiver={seat} capped={more !== undefined} />
        <Side label="You give" {...mine} receiver={other} capped={more !== undefined} />
        {[obstacle, record].map(
          (note) =>
            note && (
              <p key={note} className="text-xs">
                <PhraseText phrase={note} />
              </p>
            ),
        )}
      </div>
      <fieldset disabled={busy || !read} className="flex min-w-0 gap-1.5 *:grow">
        {prompt && (
          <>
            <Button
              tone="primary"
              disabled={!acceptable}
              onClick={() => void answer(prompt, { type: "accept" })}
            >
              Accept
            </Button>
            <Button onClick={() => onCounter(offer)}>Counter</Button>
            <Button onClick={() => void answer(prompt, { type: "pass" })}>Decline</Button>
          </>
        )}
        {!incoming && (
          <Button size="small" onClick={() => void act({ type: "withdraw", offer: offer.id })}>
            Withdraw
          </Button>
        )}
      </fieldset>
    </article>
  );
}

interface SideProps {
  label: string;
  cards: Card[];
  promise: Terms | undefined;
  receiver: Seat;
  /** Each side then scrolls by itself, so that a long one cannot push the other out of sight. */
  capped: boolean;
}

function Side({ label, cards, promise, receiver, capped }: SideProps): ReactNode {
  const deck = useCards();
  return (
    <div className="flex gap-2">
      <span className="w-14 shrink-0 phone:w-13">
        {label}
        {/* A long list of cards could otherwise hide it. */}
        {capped && promise && cards.length > 2 && (
          <span className="block text-[10px] leading-3 font-semibold">with a promise</span>
        )}
      </span>
      <div
        {...(capped && { role: "group", "aria-label": label, tabIndex: 0 })}
        className={clsx(
          "flex min-w-0 flex-1 flex-col gap-0.5",
          capped && "max-h-[6.6lh] overflow-y-auto short:max-h-[4.6lh] phone:max-h-[2.7lh]",
        )}
      >
        {cards.length > 2 ? titlesOf(cards, deck) : cards.length > 0 && <CardChips cards={cards} />}
        {promise && (
          <p className="wrap-anywhere">
            <PhraseText phrase={`A promise ${termsPhrase(promise, receiver, deck)}`} />
          </p>
        )}
        {cards.length === 0 && !promise && <span className="italic">nothing</span>}
      </div>
    </div>
  );
}

/** How many promises the person in another seat has kept and broken, as far as this seat knows. */
function recordOf(promises: KnownPromise[], seat: Seat, names: TableNames): Phrase | null {
  const playerIn = (lineup?: number): number | undefined =>
    namesIn(names, lineup).occupants[seat - 1]?.player;
  const own = promises.filter(
    ({ from, lineup }) => from === seat && playerIn(lineup) === playerIn(),
  );
  const count = (outcome: PromiseOutcome): number =>
    own.filter(({ status }) => status === outcome).length;
  const [kept, broken] = [count("kept"), count("broken")];
  return kept + broken > 0
    ? `${who(seat)} has kept ${counted(kept, "promise")} and broken ${broken}.`
    : null;
}
