"use client";

// Every table plays the same case, and the wall may be mirrored to those who are still bargaining.
// So a card shows how near a table is to a deal, and names its terms only along with the secrets.

import clsx from "clsx";
import { Check, DoorOpen, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { useWatchedView } from "@/app/_games/screens";
import { SeatName } from "@/app/_ui/table/seats";
import { isRange } from "@/lib/cases/case";
import { leadingOffer, nearness } from "@/lib/games/case/nearness";
import { hasSigned, seatsOf } from "@/lib/games/case/state";
import { numberText, termsText, worthTo, type RoleIndex } from "@/lib/games/case/terms";
import type { CaseGame } from "@/lib/games/case/types";
import type { View } from "@/lib/games/case/view";
import { IssuesAgreed, OfferLines } from "./closing-in";

const MOST_IN_A_COLUMN = 5;

export default function TableSummary(): ReactNode {
  const view = useWatchedView<CaseGame>();
  const { roles, issues = [] } = view.outline;
  const lead = leadingOffer(view);
  const isPrice = issues.length === 1 && issues.every(isRange);
  return (
    <div className="flex h-full flex-col gap-[0.2em] leading-[1.15] @md/glance:gap-[0.6em]">
      <p className={clsx("shrink-0 truncate font-semibold", view.ending === "deal" && "text-good")}>
        {nearness(view)}
      </p>
      <ul
        className={clsx(
          "grid shrink-0 gap-x-[0.6em] text-[max(0.85em,11.5px)] @md/glance:gap-y-[0.3em]",
          roles.length > MOST_IN_A_COLUMN ? "grid-cols-2" : "grid-cols-1",
        )}
      >
        {roles.map(({ id }, role) => (
          <Side key={id} view={view} role={role} />
        ))}
      </ul>
      {roles.length === 2 && isPrice && <OfferLines view={view} />}
      {roles.length === 2 && !isPrice && <IssuesAgreed view={view} />}
      {lead && view.secrets && (
        <p className="shrink-0 text-[max(0.8em,11.5px)] wrap-anywhere text-soft">
          {`Offer ${lead.number}: ${termsText(view.outline, lead.terms)}`}
        </p>
      )}
    </div>
  );
}

function Side({ view, role }: { view: View; role: RoleIndex }): ReactNode {
  const { outline, secrets, phase } = view;
  const seats = seatsOf(view, role);
  const lead = leadingOffer(view);
  const own = secrets?.roles[role];
  const title = outline.roles[role]?.title + (outline.roles[role]?.veto ? " (veto)" : "");
  const icon = "size-[1em] shrink-0";
  return (
    <li className="flex min-w-0 items-center gap-[0.4em]">
      <span
        title={title}
        className={clsx("shrink-0 truncate text-soft", own ? "w-[36%]" : "w-[46%]")}
      >
        {title}
      </span>
      <span className="mr-auto flex min-w-0 gap-[0.5em]">
        {seats.map((seat) => (
          <span key={seat} className="flex min-w-0 items-center gap-[0.15em]">
            <SeatName seat={seat} className="gap-[0.2em]!" />
            {phase === "preparing" && view.ready.includes(seat) && (
              <Check role="img" aria-label="ready" className={clsx(icon, "text-good")} />
            )}
          </span>
        ))}
      </span>
      {view.walkedAway.includes(role) ? (
        <DoorOpen role="img" aria-label="walked away" className={clsx(icon, "text-bad")} />
      ) : (
        lead &&
        hasSigned(view, lead, role) && (
          <PenLine role="img" aria-label="signed" className={clsx(icon, "text-good")} />
        )
      )}
      {own && (
        <span className="whitespace-nowrap tabular-nums">
          {lead && <b>{`${numberText(worthTo(outline, role, own, lead.terms))} `}</b>}
          <span
            className={clsx("text-soft", lead && "hidden @3xs/glance:inline")}
          >{`(no deal ${numberText(own.noDeal)})`}</span>
        </span>
      )}
    </li>
  );
}
