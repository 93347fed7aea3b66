import clsx from "clsx";
import { Eraser } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { QUALITIES, type Quality } from "@/lib/engine/report/player-report";
import { QUALITY_NAMES, type Scores, type SurveyForm } from "@/lib/sessions/survey/form";
import { Scale } from "./scale";

const ASKS: Record<Quality, string> = {
  influence: "Shaped what happened",
  respect: "Earned my respect",
  trust: "Could be trusted",
};

const ROW = "grid items-center gap-x-5 gap-y-1.5 md:grid-cols-[11rem_1fr_1fr_1fr]";

/** By `player`. */
export type Ratings = Record<number, Partial<Scores>>;

interface MateRatingsProps {
  mates: SurveyForm["mates"];
  ratings: Ratings;
  onChange: (ratings: Ratings) => void;
}

export function MateRatings({ mates, ratings, onChange }: MateRatingsProps): ReactNode {
  return (
    <section aria-label="Your table-mates">
      <p className="text-sm">
        Rate each table-mate in this game, from <b>1 (very little)</b> to <b>5 (very much)</b>. Skip
        anyone you cannot judge. <span className="max-md:hidden">The keys 1 to 5 work too.</span>
      </p>
      <div className={clsx(ROW, "-top-1 z-10 bg-card py-2 text-sm md:sticky")}>
        <span className="max-md:hidden" />
        {QUALITIES.map((quality) => (
          <p key={quality} className="md:text-center">
            <b className="font-semibold">{QUALITY_NAMES[quality]}</b>{" "}
            <span className="text-xs text-soft md:block">{ASKS[quality]}</span>
          </p>
        ))}
      </div>
      {mates.map(({ player, seat, name }) => {
        const own = ratings[player] ?? {};
        return (
          <div key={player} className={clsx(ROW, "border-t py-2 md:py-1.5")}>
            <div className="flex min-w-0 items-center gap-2 font-medium">
              <SeatMarker seat={seat} />
              <bdi translate="no" className="min-w-0 flex-1 leading-tight wrap-anywhere">
                {name}
              </bdi>
              <Button
                tone="quiet"
                size="small"
                title="Clear"
                aria-label={`Clear the ratings of ${name}`}
                className={clsx(Object.keys(own).length === 0 && "invisible")}
                onClick={() => onChange({ ...ratings, [player]: {} })}
              >
                <Eraser />
              </Button>
            </div>
            {QUALITIES.map((quality) => (
              <div key={quality} className="flex items-center">
                <span aria-hidden className="w-26 text-xs text-soft md:hidden">
                  {QUALITY_NAMES[quality]}
                </span>
                <Scale
                  label={`${name}: ${QUALITY_NAMES[quality]}`}
                  value={own[quality]}
                  onChange={(value) =>
                    onChange({ ...ratings, [player]: { ...own, [quality]: value } })
                  }
                />
              </div>
            ))}
          </div>
        );
      })}
    </section>
  );
}
