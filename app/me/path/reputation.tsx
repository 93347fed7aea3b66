import type { ReactNode } from "react";
import { Meter } from "@/app/_ui/controls/meter";
import type { Standing } from "@/lib/courses/term/reputation";
import { listOf } from "@/lib/engine/phrase";
import { QUALITIES } from "@/lib/engine/report/player-report";
import { FEWEST_RATERS, QUALITY_NAMES } from "@/lib/sessions/survey/form";

export function Reputation({ standings }: { standings: Standing[] }): ReactNode {
  return (
    <section aria-label="How classmates saw you" className="panel space-y-3 p-4">
      <header>
        <h2 className="text-xl">How classmates saw you</h2>
        <p className="text-sm text-soft">
          {standings.length > 0
            ? "Averages from 1 (very little) to 5 (very much). They describe some games, and not you."
            : `Nothing yet. Ratings come with your reports, once ${FEWEST_RATERS} classmates have given them, so that nobody can tell who gave what.`}
        </p>
      </header>
      {standings.map(({ sessions, raters, readings }, index) => (
        <div key={index} className="space-y-1 border-t pt-3">
          <h3 className="font-medium wrap-anywhere">
            {listOf(sessions)}
            <span className="text-sm font-normal text-soft">{` · ${raters} classmates`}</span>
          </h3>
          <dl className="grid gap-x-6 gap-y-1 text-sm sm:grid-cols-3">
            {QUALITIES.map((quality) => (
              <div key={quality} className="max-sm:grid max-sm:grid-cols-[7.5rem_1fr]">
                <dt className="text-soft">{QUALITY_NAMES[quality]}</dt>
                <dd className="flex items-center gap-2">
                  <Meter share={(readings[quality].value - 1) / 4} fill="bg-first" />
                  <span className="w-22 font-medium tabular-nums">{readings[quality].reading}</span>
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
