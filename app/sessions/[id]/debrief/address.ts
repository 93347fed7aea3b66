import type { Cue } from "@/lib/charts/description";

/** What is being looked at: one table of an activity, or with `table` null its whole class. */
export interface Place {
  sessionId: string;
  activity: number;
  table: number | null;
}

/** The address of the page for a place, or of one of the routes beside it. */
export function addressOf(
  { sessionId, activity, table }: Place,
  route: "" | `/${string}` = "",
  more: Record<string, string> = {},
): string {
  const query = {
    activity: `${activity}`,
    ...(table === null ? {} : { table: `${table}` }),
    ...more,
  };
  return `/sessions/${sessionId}/debrief${route}?${new URLSearchParams(query)}`;
}

export function replayAddress(place: Place, cue: Cue): string {
  const at: Record<string, string> =
    "turn" in cue ? { turn: `${cue.turn}` } : { events: cue.events.join("-") };
  return addressOf(place, "/replay", at);
}
