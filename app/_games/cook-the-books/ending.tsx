import clsx from "clsx";
import { Armchair } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhraseText } from "@/app/_ui/table/seats";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import type { Outcome } from "@/lib/games/cook-the-books/events";
import { CARDS } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import {
  auditorsPhrase,
  CARD_TITLES,
  causePhrase,
  winnersPhrase,
} from "@/lib/games/cook-the-books/wording";
import { AFTER_STAMP, CARD_LOOKS, STAMP_MS } from "./looks";
import paper from "./paper.module.css";
import { Stamp } from "./stamp";

/**
 * It appears after the last stamp, so as not to spoil it. The ledgers then show every card
 * and ballot.
 */
export function Ending({ outcome }: { outcome: Outcome }): ReactNode {
  const { view, seat } = useTable<CookTheBooks>();
  const auditors = view.dossiers.filter(({ job }) => job === "auditor").map((each) => each.seat);
  const votes = view.rounds.flatMap(({ vote }) => vote ?? []);
  const [ballot] = votes.flatMap(({ ballots }) => ballots);
  const won = outcome.winners.includes(seat);
  return (
    <section
      aria-label="The result"
      style={AFTER_STAMP}
      className={clsx(
        paper.tray,
        "panel flex shrink-0 animate-rise flex-wrap items-center justify-center gap-x-8 gap-y-5 px-6 py-6 lg:py-2 phone:flex-col phone:gap-2 phone:p-3 phone:text-center",
      )}
    >
      <Stamp
        text={won ? "You won" : outcome.ending === "draw" ? "A draw" : "You lost"}
        delayMs={STAMP_MS + 700}
        className={clsx("text-4xl phone:text-xl", won ? "text-good" : "text-neutral")}
      />
      <div className="min-w-56 flex-1">
        <h2 data-needed className="text-2xl phone:text-lg phone:leading-tight">
          <PhraseText phrase={causePhrase(outcome)} />
        </h2>
        <p data-needed className="mt-1 phone:text-[13px] phone:leading-4">
          <PhraseText phrase={`${winnersPhrase(outcome, auditors)} ${auditorsPhrase(auditors)}`} />
        </p>
        <p className="mt-2 flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px] text-soft phone:justify-center phone:text-[11px]">
          <span>In the ledgers:</span>
          {CARDS.map((card) => {
            const { Icon, ink } = CARD_LOOKS[card];
            return (
              <span key={card} className="flex items-center gap-1">
                <Icon className={clsx("size-4", ink)} />
                {CARD_TITLES[card]}
              </span>
            );
          })}
          {votes.some(({ benched }) => benched.length > 0) && (
            <span className="flex items-center gap-1">
              <Armchair className="size-4 text-ink" />
              Benched
            </span>
          )}
          {ballot && (
            <span className="flex items-center gap-1">
              <SeatMarker seat={ballot.target} />
              Whom they voted to bench
            </span>
          )}
        </p>
      </div>
    </section>
  );
}
