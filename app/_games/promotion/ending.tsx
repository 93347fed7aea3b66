import clsx from "clsx";
import { Bell, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhraseText, SeatName } from "@/app/_ui/table/seats";
import { compareAtBell } from "@/lib/games/promotion/standing";
import type { View } from "@/lib/games/promotion/view";
import { endingPhrase, tieBreakIn } from "@/lib/games/promotion/wording/wording";
import { BothCounts } from "./tracks";

/** It takes the place of the hand, so that the last play stays in sight. */
export function Ending({ view }: { view: View }): ReactNode {
  const { outcome, turn } = view;
  const { power, status } = view.words;
  const { goal } = view.options;
  const { practice } = useTable();
  if (!outcome) return null;
  const promoted = outcome.ending === "promotion";
  const Icon = promoted ? Trophy : Bell;
  const tieBreak = tieBreakIn(view);
  const standings = view.seats
    .flatMap(({ seat, counts }) => (counts ? [{ seat, counts }] : []))
    .toSorted((a, b) => compareAtBell(b.counts, a.counts, goal));

  return (
    <section
      aria-label="The result"
      data-needed
      className="panel flex shrink-0 animate-rise flex-wrap items-center gap-x-6 gap-y-3 border-status/60 px-6 py-3 lg:min-h-48 short:min-h-0 short:py-1 phone:gap-x-3 phone:gap-y-1.5 phone:px-3 phone:py-2"
    >
      <Icon
        aria-hidden
        strokeWidth={1.5}
        className="size-20 animate-pop rounded-full bg-call p-4 text-status [animation-delay:200ms] phone:hidden"
      />
      <div className="min-w-48 flex-1">
        <h2 className="text-3xl leading-tight phone:text-xl wrap-anywhere">
          <PhraseText phrase={endingPhrase(outcome)} />
        </h2>
        <p className="mt-1 text-sm text-soft phone:mt-0 phone:text-xs">
          {promoted
            ? `First to ${goal} ${power} and ${goal} ${status}, on turn ${turn}.`
            : `Nobody held ${goal} ${power} and ${goal} ${status} when the last round ended, so the nearest to the goal came first.`}{" "}
          {tieBreak && <PhraseText phrase={`${tieBreak}. `} />}
          {practice ? "Who" : "The debrief is next: who"} helped you, and whom did you help?
        </p>
      </div>
      <ol
        aria-label="Final counts"
        className="w-full text-sm @xl:w-64 phone:w-full phone:columns-2 phone:gap-1 phone:text-xs"
      >
        {standings.map(({ seat, counts }) => (
          <li
            key={seat}
            className={clsx(
              "flex items-center gap-2 rounded-md px-2 py-0.5 phone:gap-1 phone:px-1",
              outcome.winners.includes(seat) && "bg-call font-semibold",
            )}
          >
            <span className="w-3 text-soft tabular-nums">
              {standings.findIndex((other) => compareAtBell(other.counts, counts, goal) === 0) + 1}
            </span>
            <SeatName seat={seat} className="flex-1" />
            <BothCounts counts={counts} />
          </li>
        ))}
      </ol>
    </section>
  );
}
