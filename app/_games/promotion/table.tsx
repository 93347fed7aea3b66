"use client";

import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { KeyHelp } from "@/app/_table/help";
import type { Lapses } from "@/app/_table/notices/lapse";
import { TableShell } from "@/app/_table/table-shell";
import { onDemand, OPENING } from "@/app/_ui/page/on-demand";
import { atSeat } from "@/lib/engine/seat";
import type { Promotion } from "@/lib/games/promotion/types";
import { AskLine } from "./asks/ask-line";
import { useAsk } from "./asks/use-ask";
import { Board } from "./board/board";
import { Piles } from "./board/corners";
import { SEAT_KEYS } from "./board/places";
import { OfferCall } from "./deals/offer-call";
import { usePromises } from "./deals/use-promises";
import { useOfferDraft } from "./deals/use-offer-draft";
import { Ending } from "./ending";
import { Hand } from "./hand";
import { aCard } from "@/lib/games/promotion/wording/wording";
import type { Cards } from "@/lib/games/promotion/scenario";

const Deals = onDemand(() => import("./deals/deals"), OPENING);
const Rules = onDemand(() => import("./rules"), OPENING);

const keysFor = (cards: Cards): KeyHelp[] => [
  { keys: "1 to 9", does: "Pick a card" },
  { keys: [...SEAT_KEYS].join(" "), does: "Pick a seat, clockwise from yours" },
  { keys: "Enter", does: "Confirm" },
  { keys: "Esc", does: "Put the card back" },
  { keys: "Space", does: "Pass, or let a card stand" },
  { keys: "C", does: `${cards.challenge.title}, or answer ${aCard(cards.escalate)}` },
  { keys: "H", does: "Wait, before a card stands" },
  { keys: "U, D", does: "Vote Up or Down" },
];

const LAPSES: Lapses = {
  discard: "a card was discarded for you",
  turn: "you lost a turn",
  perform: "the vote began without you",
  disclose: "you stayed hidden, and had no vote",
  vote: "you cast no vote",
  pick: "a partner was picked for you",
  partner: "you did not join",
  counter: "the card stood",
  give: "a card was handed over for you",
};

export default function PromotionTable(): ReactNode {
  const { view, content: cards, seat, prompts, status } = useTable<Promotion>();
  const offerDraft = useOfferDraft();
  const ask = useAsk(offerDraft);
  const sent = view.offers.filter(({ from }) => from === seat);
  // An offer is put aside while it is being countered, and comes back if that is cancelled.
  const countered = [offerDraft.terms, ...sent];
  const offers = view.offers.filter(({ id }) => !countered.some(({ answers }) => answers === id));
  const waiting = offers.filter(
    ({ id }) => status === "playing" && prompts.some((prompt) => prompt.id === id),
  );
  const unmarked = usePromises().filter(({ awaitsMark }) => awaitsMark);

  return (
    <TableShell
      rules={<Rules options={view.options} cards={cards} />}
      keys={keysFor(cards)}
      lapses={LAPSES}
      menu={<Piles />}
      deals={{
        panel: <Deals draft={offerDraft} offers={offers} calling={waiting[0]} />,
        call: <OfferCall offers={waiting} onCounter={offerDraft.counter} />,
        waiting: waiting.length + unmarked.length,
        summons: offerDraft.summons,
      }}
    >
      <Board ask={ask} />
      {/* The bar has room for three lines, so that the seats stay still. */}
      <div className="contents lg:*:min-h-18 short:*:min-h-14">
        <AskLine ask={ask} waiting={waiting.at(-1)} sent={sent.at(-1)} />
      </div>
      {view.outcome ? (
        <Ending view={view} />
      ) : (
        <Hand cards={atSeat(view.seats, seat).hand ?? []} ask={ask} />
      )}
    </TableShell>
  );
}
