"use client";

// On a small card a player is a marker, and two lines name those who matter. Where it is wider than
// `@2xs`, each player has a line that says it all.

import clsx from "clsx";
import { Armchair } from "lucide-react";
import type { ReactNode } from "react";
import { useWatchedView } from "@/app/_games/screens";
import { SeatName, useTableNames } from "@/app/_ui/table/seats";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { votesFor, type Company } from "@/lib/games/cook-the-books/pieces";
import type { Vote } from "@/lib/games/cook-the-books/state";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import type { View } from "@/lib/games/cook-the-books/view";
import { COMPANY_NAMES } from "@/lib/games/cook-the-books/wording";
import { COMPANY_INKS, JOB_LOOKS, VERDICT_LOOKS } from "./looks";
import { Pips } from "./score";

const RESULTS_SHOWN = 6;
const MOST_NAMED = 2;
const LABEL = "text-[0.85em] leading-[1.15] text-soft @md/glance:text-[0.7em]";

const lastVote = ({ rounds }: View): Vote | null =>
  rounds.findLast(({ vote }) => vote)?.vote ?? null;

export default function TableSummary(): ReactNode {
  const view = useWatchedView<CookTheBooks>();
  const auditors = view.dossiers.filter(({ job }) => job === "auditor").map(({ seat }) => seat);
  const vote = lastVote(view);
  return (
    <div className="@container leading-[1.15]">
      <div className="flex h-full flex-col justify-between gap-[0.15em] in-data-few:text-[max(0.9em,12px)] @md/glance:text-[0.78em]">
        <div className="grid grow auto-cols-fr grid-flow-col gap-[0.8em] @xs/glance:grow-0">
          {view.setup.companies.map((company) => (
            <Standing key={company} view={view} company={company} />
          ))}
        </div>
        {view.setup.blindDeck && <Staff view={view} company={null} />}
        <div className="text-[0.9em]">
          {vote && <Named label="Last benched" seats={vote.benched} className="@2xs:hidden" />}
          {view.dossiers.length > 0 && (
            <Named
              label="Auditors"
              seats={auditors}
              className={clsx(auditors.length > 0 && "@2xs:hidden")}
            />
          )}
        </div>
      </div>
    </div>
  );
}

interface NamedProps {
  label: string;
  seats: Seat[];
  className: string;
}

function Named({ label, seats, className }: NamedProps): ReactNode {
  return (
    <p className={clsx("flex gap-[0.5em] font-semibold whitespace-nowrap", className)}>
      <span className="font-normal text-soft">{label}</span>
      {seats.length === 0 && "Nobody"}
      {seats.length > MOST_NAMED
        ? `${seats.length} players`
        : seats.map((seat) => <SeatName key={seat} seat={seat} className="gap-[0.2em]!" />)}
    </p>
  );
}

function Standing({ view, company }: { view: View; company: Company }): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-[0.15em]">
      <b className={clsx("font-display text-[1.1em] leading-[1.1]", COMPANY_INKS[company])}>
        {COMPANY_NAMES[company]}
      </b>
      <div className="flex flex-wrap gap-x-[0.5em] gap-y-[0.2em]">
        <div className="flex shrink-0 gap-[0.5em]">
          {(["points", "catches"] as const).map((kind) => (
            <div key={kind}>
              <p className={clsx(LABEL, "capitalize @max-2xs:hidden")}>{kind}</p>
              <Pips kind={kind} count={view.scores[company][kind]} />
            </div>
          ))}
        </div>
        <div className="@max-md:w-full">
          {view.rounds.length > 0 && <p className={clsx(LABEL, "@max-md:hidden")}>Results</p>}
          <span className="flex h-[1.1em] items-center gap-[0.15em] @md:h-[1.3em]">
            {view.rounds.slice(-RESULTS_SHOWN).map(({ books }, index) => {
              const { Icon, ink, stamp } = VERDICT_LOOKS[books[company].verdict];
              return (
                <Icon
                  key={index}
                  role="img"
                  aria-label={stamp}
                  className={clsx("size-[1.1em]", ink)}
                >
                  <title>{stamp}</title>
                </Icon>
              );
            })}
          </span>
        </div>
      </div>
      <Staff view={view} company={company} />
    </div>
  );
}

/** When `company` is absent, it lists the players whose company is secret. */
function Staff({ view, company }: { view: View; company: Company | null }): ReactNode {
  const staff = view.seats.filter(
    (each) => (each.company ?? view.dossiers[each.seat - 1]?.company ?? null) === company,
  );
  return (
    <ul
      className={clsx(
        "flex gap-[0.25em] empty:hidden @2xs:grid @2xs:grow @2xs:gap-y-0 @2xs:text-[max(0.85em,11.5px)] @xs/glance:gap-y-[0.25em]",
        company === null ? "grid-cols-3" : "max-w-[20em] grid-cols-1",
      )}
    >
      {staff.map(({ seat }) => (
        <Member key={seat} view={view} seat={seat} />
      ))}
    </ul>
  );
}

function Member({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const { name } = atSeat(useTableNames().occupants, seat);
  const [benched, deciding] = [view.benched.includes(seat), view.waiting.includes(seat)];
  const label = name + (benched ? ", benched" : deciding ? ", deciding" : "");
  const job = atSeat(view.seats, seat).hippie ? "hippie" : view.dossiers[seat - 1]?.job;
  const votes = votesFor(lastVote(view)?.ballots ?? [], seat);
  return (
    <li title={label} className="relative flex min-w-0 items-center gap-[0.4em]">
      {benched ? (
        <Armchair className="size-[1.1em] shrink-0 text-soft" />
      ) : (
        <SeatMarker seat={seat} className={clsx("size-[1.1em]", deciding && "opacity-35")} />
      )}
      <bdi className="truncate @max-2xs:sr-only">{label}</bdi>
      {(job === "hippie" || job === "auditor") && <JobBadge job={job} />}
      {votes > 0 && (
        <span className="ml-auto pr-2 text-[0.85em] whitespace-nowrap text-soft @max-md:hidden">
          Last vote: {votes}
        </span>
      )}
    </li>
  );
}

/** On a small card it is pinned to the corner of the player's marker. */
function JobBadge({ job }: { job: "hippie" | "auditor" }): ReactNode {
  const { Icon, ink, short } = JOB_LOOKS[job];
  return (
    <span
      title={short}
      className={clsx(
        "flex items-center gap-[0.2em] rounded-full bg-card text-[0.85em] font-semibold @max-2xs:absolute @max-2xs:-top-[0.2em] @max-2xs:-right-[0.4em]",
        ink,
      )}
    >
      <Icon className="size-[1em] @max-2xs:stroke-3" />
      <span className="@max-2xs:sr-only">{short}</span>
    </span>
  );
}
