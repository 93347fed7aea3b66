import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { findActivity } from "@/lib/analysis/activities";
import { compareActivities, type Comparison, type Played } from "@/lib/analysis/compare/comparison";
import type { Naming } from "@/lib/sessions/privacy/naming";
import type { Presentation } from "./presentation";

/**
 * The comparison that a presentation asks for. There is none once the other session has been
 * deleted.
 */
export async function comparisonWithRival(
  sessions: LiveSessions,
  own: Played,
  rival: Presentation["rival"],
  naming: Naming,
): Promise<Comparison | undefined> {
  const session = rival && (await sessions.find(rival.session));
  const activity = session && (await findActivity(sessions, session, rival.activity));
  return activity ? compareActivities(own, { session, activity }, naming) : undefined;
}
