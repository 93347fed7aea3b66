"use server";

import { z } from "zod";
import { sessionAction } from "@/app/_auth/session-action";
import { caseSchema } from "@/lib/cases/schema";
import type { InputJsonObject } from "@/lib/db/generated/internal/prismaNamespace";
import { accept, DONE } from "@/lib/engine/result";
import { checkSchema, setCheck } from "@/lib/sessions/launch/ready-check";
import {
  classLaunchSchema,
  launchClass,
  plannedTablesSchema,
} from "@/lib/sessions/launch/launch-class";
import { launchSettingsSchema } from "@/lib/sessions/launch/settings";
import { storedPlanSchema, storePlan } from "@/lib/sessions/seating/stored-plan";
import { zoomRooms } from "@/lib/sessions/seating/zoom";

export const launchActivity = sessionAction(classLaunchSchema, launchClass);

export const keepSettings = sessionAction(launchSettingsSchema, async (session, settings) => {
  await session.update({ launchSettings: settings as InputJsonObject });
  return DONE;
});

export const readTeachingNote = sessionAction(z.string(), async (session, id) => {
  const found = await session.scenario(id);
  return accept(caseSchema.safeParse(found?.scenario).data?.teachingNote ?? "");
});

export const keepPlan = sessionAction(storedPlanSchema, storePlan);

export const callStudents = sessionAction(checkSchema, setCheck);

export const makeZoomRooms = sessionAction(plannedTablesSchema, async (session, tables) =>
  accept(zoomRooms(session, tables)),
);
