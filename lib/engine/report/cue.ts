import type { Cue } from "./chart";
import type { Seat } from "../seat";
import type { Deed } from "./relationships";

/** The times that one seat helped or harmed another, if it ever did. */
export function cueFor(deeds: Deed[], from: Seat, to: Seat): Cue | undefined {
  const own = deeds.filter(
    (deed) => deed.from === from && deed.to === to && deed.effect !== "none",
  );
  return own.length > 0 ? { events: own.map(({ when }) => when.event) } : undefined;
}
