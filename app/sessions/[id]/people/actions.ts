"use server";

import { z } from "zod";
import { inOwnSession } from "@/app/_auth/in-own-session";
import { signedInRoom } from "@/app/_auth/instructor";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { changePerson, changeSchema } from "@/lib/sessions/joining/change-participant";
import {
  compareRoster,
  importRoster,
  importSchema,
  type Comparison,
} from "@/lib/sessions/roster/import";

export async function changeAttendee(sessionId: unknown, sent: unknown): Promise<Result> {
  const schema = z.object({ person: z.string(), change: changeSchema });
  return inOwnSession(sessionId, schema, sent, async (session, { person, change }) =>
    change.type === "erase" && !(await signedInRoom(sessionId))
      ? refuse("A paired device cannot erase anyone. Use the computer on which you signed in.")
      : changePerson(session, person, change),
  );
}

export async function compareClassList(
  sessionId: unknown,
  sent: unknown,
): Promise<Result<Comparison>> {
  return inOwnSession(sessionId, importSchema, sent, async (session, list) =>
    accept(compareRoster(session, list)),
  );
}

export async function addClassList(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, importSchema, sent, importRoster);
}

export async function lockDoor(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, z.boolean(), sent, async (session, locked) => {
    await session.update({ locked });
    return DONE;
  });
}
