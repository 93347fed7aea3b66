import type { Rooms } from "@/lib/sessions/rooms";
import { findActivity } from "../activities";
import { compareActivities, type Comparison, type Played } from "../compare/comparison";
import type { Naming } from "../export/formats";
import type { Plan } from "./plan";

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
