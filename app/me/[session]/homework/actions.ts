"use server";

import { refresh } from "next/cache";
import { asLinkedParticipant } from "@/app/_auth/student";
import type { Result } from "@/lib/engine/result";
import { practiseAtHome } from "@/lib/practice/at-home";
import { practiceSchema, type Passage } from "@/lib/practice/replay";
import { runtime } from "@/lib/server/runtime";
import { homeworkStepSchema, takeStep } from "@/lib/sessions/lesson/homework";

export async function doHomework(sessionId: unknown, sent: unknown): Promise<Result> {
  return asLinkedParticipant(sessionId, homeworkStepSchema, sent, ({ session, person }, step) =>
    takeStep(runtime().db, session, person.id, step).finally(refresh),
  );
}

export async function practiseHomework(
  sessionId: unknown,
  sent: unknown,
): Promise<Result<Passage>> {
  return asLinkedParticipant(sessionId, practiceSchema, sent, ({ session, person }, soFar) =>
    practiseAtHome(runtime().db, session, person, soFar),
  );
}
