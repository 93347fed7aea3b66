"use server";

import { inOwnSession } from "@/app/_auth/in-own-session";
import type { InputJsonObject } from "@/lib/db/generated/internal/prismaNamespace";
import { accept, DONE, type Result } from "@/lib/engine/result";
import { checkSchema, setCheck } from "@/lib/sessions/launch/ready-check";
import {
  classLaunchSchema,
  launchClass,
  plannedTablesSchema,
} from "@/lib/sessions/launch/launch-class";
import { launchSettingsSchema } from "@/lib/sessions/launch/settings";
import { storedPlanSchema, storePlan } from "@/lib/sessions/seating/stored-plan";
import { zoomRooms, type ZoomRooms } from "@/lib/sessions/seating/zoom";

export async function launchActivity(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, classLaunchSchema, sent, launchClass);
}

export async function keepSettings(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, launchSettingsSchema, sent, async (session, settings) => {
    await session.update({ launchSettings: settings as InputJsonObject });
    return DONE;
  });
}

export async function keepPlan(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, storedPlanSchema, sent, storePlan);
}

export async function callStudents(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, checkSchema, sent, setCheck);
}

export async function makeZoomRooms(sessionId: unknown, sent: unknown): Promise<Result<ZoomRooms>> {
  return inOwnSession(sessionId, plannedTablesSchema, sent, async (session, tables) =>
    accept(zoomRooms(session, tables)),
  );
}
