"use client";

import clsx from "clsx";
import { Armchair, Search } from "lucide-react";
import type { ReactNode } from "react";
import { useWatchedView } from "@/app/_games/screens";
import { PhraseText, SeatMarker, useCast } from "@/app/_ui/seats";
import { who, whoAll } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Company } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import type { View } from "@/lib/games/cook-the-books/view";
import { COMPANY_NAMES, tallyOf } from "@/lib/games/cook-the-books/wording";
import { COMPANY_INKS, VERDICT_LOOKS } from "./looks";
import { Pips } from "./score";

const RESULTS_SHOWN = 6;

export default function Glance(): ReactNode {
  const view = useWatchedView<CookTheBooks>();
  const auditors = view.dossiers.filter(({ job }) => job === "auditor").map(({ seat }) => seat);
  const vote = view.rounds.findLast((round) => round.vote)?.vote;
  const tally = tallyOf(vote?.ballots ?? []).map(
    ({ target, voters }) => `${who(target)} ${voters.length}`,
  );
  return (
    <div className="@container flex h-full flex-col justify-between gap-[0.3em] leading-tight">
      <div className="grid auto-cols-fr grid-flow-col gap-[0.8em]">
        {view.setup.companies.map((company) => (
          <Standing key={company} view={view} company={company} />
        ))}
      </div>
      <div className="@max-md:*:truncate @md:space-y-1 @md:text-[0.7em]">
        {tally.length > 0 && (
          <p>
            <Armchair
              role="img"
              aria-label="Last vote"
              className="mr-[0.3em] inline size-[1.1em]"
            />
            <PhraseText phrase={tally.join(", ")} />
          </p>
        )}
        {view.dossiers.length > 0 && (
          <p>
            <Search
              role="img"
              aria-label="Auditors"
              className="mr-[0.3em] inline size-[1.1em] text-good"
            />
            <PhraseText phrase={auditors.length > 0 ? whoAll(auditors) : "No auditor"} />
          </p>
        )}
      </div>
    </div>
  );
}

function Standing({ view, company }: { view: View; company: Company }): ReactNode {
  const staff = view.seats.filter(
    (each) => (each.company ?? view.dossiers[each.seat - 1]?.company) === company,
  );
  return (
    <div className="flex min-w-0 flex-col gap-[0.3em]">
      <b className={clsx("font-display text-[1.1em]", COMPANY_INKS[company])}>
        {COMPANY_NAMES[company]}
      </b>
      <span className="flex gap-[0.4em]">
        <Pips kind="points" count={view.scores[company].points} />
        <Pips kind="catches" count={view.scores[company].catches} />
      </span>
      <span className="flex min-h-[1.1em] gap-[0.25em] @md:order-last @md:my-2 @md:flex-col @md:text-[0.7em]">
        {staff.map(({ seat }) => (
          <Member key={seat} view={view} seat={seat} />
        ))}
      </span>
      <span className="flex h-[1.1em] gap-[0.25em]">
        {view.rounds.slice(-RESULTS_SHOWN).map(({ books }, index) => {
          const { Icon, ink, stamp } = VERDICT_LOOKS[books[company].verdict];
          return (
            <Icon key={index} role="img" aria-label={stamp} className={clsx("size-[1.1em]", ink)} />
          );
        })}
      </span>
    </div>
  );
}

/** Its name is written out only where there is room, on one table's page. */
function Member({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const { name } = atSeat(useCast().sitters, seat);
  const [benched, deciding] = [view.benched.includes(seat), view.waiting.includes(seat)];
  const label = name + (benched ? ", benched" : deciding ? ", deciding" : "");
  return (
    <span title={label} className="flex min-w-0 items-center gap-[0.4em]">
      {benched ? (
        <Armchair className="size-[1.1em] shrink-0 text-soft" />
      ) : (
        <SeatMarker seat={seat} className={clsx("size-[1.1em]", deciding && "opacity-35")} />
      )}
      <bdi className="truncate @max-md:sr-only">{label}</bdi>
    </span>
  );
}
