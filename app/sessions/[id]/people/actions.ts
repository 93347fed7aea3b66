"use server";

import { z } from "zod";
import { sessionAction } from "@/app/_auth/session-action";
import { managedSession, signedInSession } from "@/app/_auth/instructor";
import { changeInCourse } from "@/lib/courses/in-class";
import { accept, DONE, refuse } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { changeSchema } from "@/lib/sessions/joining/change-participant";
import { compareRoster, importRoster, importSchema } from "@/lib/sessions/roster/import";

export const changeAttendee = sessionAction(
  z.object({ person: z.string(), change: changeSchema }),
  async (session, { person, change }) => {
    if (change.type === "erase") {
      const { id } = session.row;
      if (!(await signedInSession(id)))
        return refuse(
          "A paired device cannot erase anyone. Use the computer on which you signed in.",
        );
      if (session.participants.get(person)?.studentId && !(await managedSession(id)))
        return refuse("Only the course’s instructor can erase one of its students.");
    }
    return changeInCourse(runtime(), session, person, change);
  },
);

export const compareClassList = sessionAction(importSchema, async (session, list) =>
  accept(compareRoster(session, list)),
);

export const addClassList = sessionAction(importSchema, importRoster);

export const lockDoor = sessionAction(z.boolean(), async (session, locked) => {
  await session.update({ locked });
  return DONE;
});
