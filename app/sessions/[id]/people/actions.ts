"use server";

import { z } from "zod";
import { inOwnRoom } from "@/app/_auth/in-own-session";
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
  return inOwnRoom(sessionId, schema, sent, async (room, { person, change }) =>
    change.type === "erase" && !(await signedInRoom(sessionId))
      ? refuse("A paired device cannot erase anyone. Use the computer on which you signed in.")
      : changePerson(room, person, change),
  );
}

export async function compareClassList(
  sessionId: unknown,
  sent: unknown,
): Promise<Result<Comparison>> {
  return inOwnRoom(sessionId, importSchema, sent, async (room, list) =>
    accept(compareRoster(room, list)),
  );
}

export async function addClassList(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, importSchema, sent, importRoster);
}

export async function lockDoor(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, z.boolean(), sent, async (room, locked) => {
    await room.update({ locked });
    return DONE;
  });
}
