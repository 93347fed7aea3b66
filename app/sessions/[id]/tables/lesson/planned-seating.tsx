import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Tabs } from "@/app/_ui/controls/tabs";
import type { GameOffer } from "../options/game-picker";
import { SeatingSection } from "../seating/seating-section";
import { usePlannedSeating, type PlannedTerms } from "./use-planned-seating";

export function PlannedSeating({
  offer,
  ...terms
}: Omit<PlannedTerms, "about"> & { offer: GameOffer }): ReactNode {
  const seating = usePlannedSeating({ ...terms, about: offer.about });
  const { view, present, undoAdjustments } = seating;
  const anyHere = seating.invited.some(({ here }) => here);
  return (
    <SeatingSection
      offer={offer}
      settings={terms.game.settings}
      seating={seating}
      inAdvance={view === "list"}
    >
      {anyHere ? (
        <div className="flex flex-wrap items-center gap-2">
          <Tabs
            label="Whose tables to show"
            tabs={[
              { key: "today", label: `Here now (${present})` },
              { key: "list", label: "The whole list" },
            ]}
            current={view}
            onPick={seating.setView}
          />
          {undoAdjustments && (
            <Button size="small" tone="quiet" onClick={undoAdjustments}>
              <Undo2 />
              Back to the plan
            </Button>
          )}
        </div>
      ) : (
        <p className="text-sm text-soft">
          Planned from the class list. On the day, the tables close up round whoever is absent.
        </p>
      )}
    </SeatingSection>
  );
}
