import { z } from "zod";
import { ownSession } from "@/app/_auth/instructor";
import { findActivity } from "@/lib/analysis/activities";
import type { Played } from "@/lib/analysis/compare/comparison";
import { runtime } from "@/lib/server/runtime";

const keySchema = z.string().regex(/^\w{1,64}\.[1-9]\d{0,5}$/);

/** The activity that a rival's key names, if it is another one and this instructor may open it. */
export async function findRival(own: Played, key: unknown): Promise<Played | null> {
  const [sessionId, number] = keySchema.safeParse(key).data?.split(".") ?? [];
  const session = await ownSession(sessionId);
  const activity = session && (await findActivity(runtime().sessions, session, Number(number)));
  return activity && activity.id !== own.activity.id ? { session, activity } : null;
}
