// Two sides' offers closing in, drawn so that no terms can be read from them.

import clsx from "clsx";
import { Check, Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { agreedIssues, levelOf } from "@/lib/games/case/nearness";
import { dealOf } from "@/lib/games/case/state";
import type { View } from "@/lib/games/case/view";

/** The first few offers do not stretch across the whole card. */
const LEAST_STEPS = 6;

/** It has no axis, and is scaled to this table's own offers. */
export function OfferLines({ view }: { view: View }): ReactNode {
  const deal = dealOf(view);
  const offers = view.offers.map((offer) => ({ role: offer.role, level: levelOf(offer) }));
  if (offers.length === 0) return null;
  const levels = offers.map(({ level }) => level);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const steps = Math.max(LEAST_STEPS, offers.length);
  const place = (step: number, level: number): { x: number; y: number } => ({
    x: (100 * step) / steps,
    y: high === low ? 50 : (100 * (high - level)) / (high - low),
  });
  const points = offers.map(({ role, level }, step) => ({ role, ...place(step, level) }));
  const end = deal && place(offers.length, levelOf(deal));
  const mark = "absolute flex -translate-1/2";
  return (
    <div
      role="img"
      aria-label="Each side’s offers, in order"
      className="relative mx-[0.6em] my-[0.45em] min-h-[1.5em] flex-1"
    >
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="absolute size-full overflow-visible"
      >
        {[0, 1].map((side) => (
          <polyline
            key={side}
            points={[...points.filter(({ role }) => role === side), ...(end ? [end] : [])]
              .map(({ x, y }) => `${x},${y}`)
              .join(" ")}
            vectorEffect="non-scaling-stroke"
            className="fill-none stroke-soft"
          />
        ))}
      </svg>
      {points.map(({ role, x, y }, step) => (
        <span key={step} className={mark} style={{ left: `${x}%`, top: `${y}%` }}>
          <SeatMarker seat={role + 1} className="size-[0.75em]" />
        </span>
      ))}
      {end && (
        <Check
          className={clsx(mark, "size-[1.1em] rounded-full bg-good stroke-3 p-[0.15em] text-card")}
          style={{ left: `${end.x}%`, top: `${end.y}%` }}
        />
      )}
    </div>
  );
}

/** Which issues are settled is a secret, since one that settles at once is a hint. */
export function IssuesAgreed({ view }: { view: View }): ReactNode {
  const agreed = agreedIssues(view);
  if (!agreed) return null;
  const issues = (view.outline.issues ?? [])
    .map(({ id, title }, at) => ({ id, title, same: agreed[at] }))
    .sort((a, b) => Number(b.same) - Number(a.same));
  return (
    <ul className="flex flex-wrap gap-[0.25em] text-[0.85em]">
      {issues.map(({ id, title, same }) => (
        <li
          key={id}
          className={clsx(
            "flex items-center gap-[0.3em] rounded-full border px-[0.4em] py-[0.15em] [&>svg]:size-[1em]",
            same ? "border-good text-good" : "border-dashed border-soft text-soft",
          )}
        >
          {same ? (
            <Check role="img" aria-label="agreed" />
          ) : (
            <Ellipsis role="img" aria-label="differs" />
          )}
          {view.secrets && <span>{title}</span>}
        </li>
      ))}
    </ul>
  );
}
