import type { Rooms } from "@/lib/sessions/live-sessions";
import { findActivity } from "@/lib/analysis/activities";
import { compareActivities, type Comparison, type Played } from "@/lib/analysis/compare/comparison";
import type { Naming } from "../formats";
import type { Plan } from "./presentation";

/** The comparison that a plan asks for. There is none once the rival's session has been deleted. */
export async function comparisonWithRival(
  rooms: Rooms,
  own: Played,
  rival: Plan["rival"],
  naming: Naming,
): Promise<Comparison | undefined> {
  const room = rival && (await rooms.find(rival.session));
  const activity = room && (await findActivity(rooms, room, rival.activity));
  return activity ? compareActivities(own, { room, activity }, naming) : undefined;
}
