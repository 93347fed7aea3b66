"use server";

import { z } from "zod";
import { sessionAction } from "@/app/_auth/session-action";
import { signedInSession } from "@/app/_auth/instructor";
import { accept, DONE, refuse } from "@/lib/engine/result";
import { changePerson, changeSchema } from "@/lib/sessions/joining/change-participant";
import { compareRoster, importRoster, importSchema } from "@/lib/sessions/roster/import";

export const changeAttendee = sessionAction(
  z.object({ person: z.string(), change: changeSchema }),
  async (session, { person, change }) =>
    change.type === "erase" && !(await signedInSession(session.row.id))
      ? refuse("A paired device cannot erase anyone. Use the computer on which you signed in.")
      : changePerson(session, person, change),
);

export const compareClassList = sessionAction(importSchema, async (session, list) =>
  accept(compareRoster(session, list)),
);

export const addClassList = sessionAction(importSchema, importRoster);

export const lockDoor = sessionAction(z.boolean(), async (session, locked) => {
  await session.update({ locked });
  return DONE;
});
