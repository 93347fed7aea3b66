"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { sessionAction, signedInAction } from "@/app/_auth/session-action";
import { runtime } from "@/lib/server/runtime";
import {
  assignmentSchema,
  closeReflection,
  setMarksReturned,
  setReflection,
  withdrawReflection,
} from "@/lib/sessions/reflection/assignment";
import { feedbackSchema, giveFeedback } from "@/lib/sessions/reflection/marking";

export const assignReflection = sessionAction(assignmentSchema, (session, assignment) =>
  setReflection(runtime().db, session, assignment).finally(refresh),
);

export const endReflection = sessionAction(z.enum(["close", "withdraw"]), (session, how) =>
  (how === "close" ? closeReflection(session) : withdrawReflection(runtime().db, session)).finally(
    refresh,
  ),
);

export const markReflection = signedInAction(feedbackSchema, (session, feedback) =>
  giveFeedback(runtime().db, session, feedback),
);

export const returnMarks = signedInAction(z.boolean(), (session, returned) =>
  setMarksReturned(session, returned).finally(refresh),
);
