// What a download takes from the Present screen, so that it holds the slides that the room saw.

import type { Debrief } from "@/lib/analysis/debrief";
import type { Database } from "@/lib/db/database";
import { planKey } from "@/lib/sessions/slide-plans";
import type { ExportData } from "../export-data";
import { planFor, presentationFor } from "./presentation";

export async function downloadPlan(
  db: Database,
  { session, activity }: Debrief,
): Promise<Pick<ExportData, "plan" | "guessed">> {
  const presentation = presentationFor(session, activity.number);
  const plan = planFor(session, planKey(activity.game.about), presentation);
  const ids = plan.own.flatMap(({ picture }) => picture?.id ?? []);
  const where = { sessionId: session.row.id, id: { in: ids } };
  const stored = await db.slidePicture.findMany({ where });
  const own = plan.own.map(({ picture, ...slide }) => {
    const jpeg = stored.find(({ id }) => id === picture?.id)?.jpeg;
    const href = `data:image/jpeg;base64,${jpeg}`;
    return { ...slide, picture: picture && jpeg ? { ...picture, href } : null };
  });
  return { plan: { ...plan, own }, guessed: presentation.asked?.finding };
}
