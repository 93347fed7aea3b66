"use server";

import { z } from "zod";
import { sessionAction } from "@/app/_auth/session-action";
import { accept } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { setHandedOut } from "@/lib/sessions/lesson/handouts";
import { lessonSchema, storeLesson } from "@/lib/sessions/lesson/lesson";
import { agendaIn } from "@/lib/sessions/lesson/overview";

export const keepLesson = sessionAction(lessonSchema, storeLesson);

export const readAgenda = sessionAction(z.null(), async (session) =>
  accept(await agendaIn(runtime().db, session)),
);

export const handOutBriefs = sessionAction(
  z.object({ game: z.string(), handedOut: z.boolean() }),
  (session, { game, handedOut }) => setHandedOut(session, game, handedOut),
);
