import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { poolSections } from "./actions";
import type { Place } from "./address";

export interface PoolChoice {
  /** The other sections that have played this game. */
  sections: string[];
  on: boolean;
}

export function PoolSwitch({ place, sections, on }: PoolChoice & { place: Place }): ReactNode {
  const { sessionId, activity } = place;
  return (
    <label className="flex min-h-9 items-center gap-2 text-sm font-medium">
      <input
        type="checkbox"
        checked={on}
        onChange={() => void send(() => poolSections(sessionId, { activity, pooled: !on }))}
      />
      Pool with {sections.length === 1 ? sections[0] : "the other sections"}
    </label>
  );
}
