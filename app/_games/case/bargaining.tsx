import { DoorOpen } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { AskBar } from "@/app/_table/ask-bar";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Tabs } from "@/app/_ui/controls/tabs";
import { PhraseText } from "@/app/_ui/table/seats";
import { literal, who, whoAll, type Phrase } from "@/lib/engine/phrase";
import { sideOf, type Offer } from "@/lib/games/case/state";
import { howItPasses, partiesTo } from "@/lib/games/case/terms";
import { Composer, firstDraft, type Draft } from "./composer";
import { OfferCard } from "./offer-card";
import { useCase, useKept, type CaseTable } from "./use-case";

export function Bargaining(): ReactNode {
  const table = useCase();
  const { view, content, seat } = table;
  const [draft, setDraft] = useKept<Draft>("proposal", firstDraft(content));
  // A phone has room for only one of the two.
  const [tab, setTab] = useState<"offers" | "proposal">("offers");
  const composer = useRef<HTMLFormElement>(null);
  const hasLeft = view.walkedAway.includes(content.role);
  const open = view.offers.filter(({ status }) => status === "open").reverse();
  const waiting = open.filter(
    ({ signed, terms }) =>
      !hasLeft && !signed.includes(seat) && partiesTo(content, terms).includes(content.role),
  );
  const place = `${tab} ${open.map(({ number }) => number)} ${waiting[0]?.number}`;
  const shownOn = (own: typeof tab): string => (tab === own ? "grid" : "hidden @2xl:grid");

  function counter({ terms, number }: Offer): void {
    setDraft({ terms, counters: number });
    setTab("proposal");
    composer.current?.focus();
  }

  return (
    <>
      <PhoneMiddle>
        <div className="@2xl:hidden">
          <Tabs
            label="Bargaining"
            current={tab}
            onPick={setTab}
            tabs={[
              { key: "offers", label: "On the table", badge: waiting.length },
              ...(hasLeft ? [] : [{ key: "proposal" as const, label: "Make an offer" }]),
            ]}
          />
        </div>
        <div className="grid min-h-0 flex-1 grid-cols-1 gap-2 @2xl:grid-cols-2">
          <section
            aria-label="On the table"
            tabIndex={0}
            className={`${shownOn("offers")} min-h-0 content-start overflow-y-auto rounded-xl bg-well p-2 phone:p-0`}
          >
            {open.length === 0 && (
              <p className="p-4 text-center text-soft">
                No offer is on the table. Talk first, if you like, and then make one.
              </p>
            )}
            <ul className="flex flex-col gap-2">
              {open.map((offer) => (
                <OfferCard
                  key={offer.number}
                  offer={offer}
                  place={place}
                  asked={offer === waiting[0]}
                  onCounter={() => counter(offer)}
                />
              ))}
            </ul>
          </section>
          {!hasLeft && (
            <div className={`${shownOn("proposal")} min-h-0 grid-cols-1`}>
              <Composer
                ref={composer}
                draft={draft}
                onChange={setDraft}
                onSent={() => setTab("offers")}
              />
            </div>
          )}
        </div>
      </PhoneMiddle>
      <Ask table={table} waiting={waiting[0]} />
    </>
  );
}

function question({ view, content, seat }: CaseTable, waiting?: Offer): Phrase {
  const leaving = view.own?.leaving ?? [];
  if (view.walkedAway.includes(content.role))
    return "You walked away. The others are still bargaining.";
  if (leaving.includes(seat))
    return `You asked to walk away. ${whoAll(sideOf(view, seat).filter((each) => each !== seat))} must agree.`;
  if (leaving.length > 0) return `${whoAll(leaving)} asked to walk away. It takes both of you.`;
  if (view.phase === "last-call") return "Last call: sign now, or there is no deal.";
  if (waiting?.agreed)
    return `${who(waiting.seat)} entered what you agreed. Check it, and confirm.`;
  return waiting
    ? `${who(waiting.seat)} made offer ${waiting.number}. Sign it, or counter.`
    : literal(howItPasses(content));
}

function Ask({ table, waiting }: { table: CaseTable; waiting?: Offer }): ReactNode {
  const { view, content, seat, act } = table;
  const leaving = view.own?.leaving ?? [];
  const hasLeft = view.walkedAway.includes(content.role);
  const alert =
    view.phase === "last-call"
      ? { id: "last-call", title: "Last call" }
      : leaving.some((each) => each !== seat)
        ? { id: "leaving", title: "Your partner asks" }
        : waiting
          ? { id: `offer-${waiting.number}`, title: "An offer" }
          : null;
  return (
    <AskBar
      alert={hasLeft ? null : alert}
      timer="last-call"
      text={<PhraseText phrase={question(table, waiting)} />}
    >
      {leaving.includes(seat) ? (
        <Button onClick={() => void act({ type: "stay" })}>Stay after all</Button>
      ) : (
        !hasLeft && (
          <ConfirmButton
            question="Walk away?"
            consequence="You cannot come back to the table. Unless the others make a deal without you that covers you too, you get your points for no deal."
            confirmLabel="Walk away"
            onConfirm={() => void act({ type: "walk-away" })}
          >
            <DoorOpen />
            <span className="max-sm:sr-only">Walk away…</span>
          </ConfirmButton>
        )
      )}
    </AskBar>
  );
}
