import type { Cue } from "@/lib/charts/description";
import type { Seat } from "../seat";
import type { Interaction } from "./relationships";

/** The times that one seat helped or harmed another, if it ever did. */
export function cueFor(interactions: Interaction[], from: Seat, to: Seat): Cue | undefined {
  const own = interactions.filter(
    (act) => act.from === from && act.to === to && act.effect !== "none",
  );
  return own.length > 0 ? { events: own.map(({ when }) => when.event) } : undefined;
}
