// What its instructor does to a session as a whole.

import { nanoid } from "nanoid";
import { z } from "zod";
import { DONE, type Result } from "@/lib/engine/result";
import { control } from "./controls";
import { LONGEST_TITLE } from "./limits";
import { titleSchema } from "./name-schemas";
import type { Room } from "./live-session";
import type { Rooms } from "./live-sessions";

export const labelsSchema = z.object({
  title: titleSchema,
  /** Tidied as a title is. With nothing left, it is none. */
  course: z
    .string()
    .max(LONGEST_TITLE, `A course can have ${LONGEST_TITLE} characters at most.`)
    .transform((typed) => titleSchema.safeParse(typed).data ?? null),
});

/** Games in play are stopped, so that nothing goes on out of sight. They can still be debriefed. */
export function setArchived(room: Room, archived: boolean): Promise<Result> {
  return room.queue.run(async () => {
    await room.update({ archived });
    if (archived) await control(room, null, nanoid(), { type: "stop" });
    return DONE;
  });
}

/** The database takes all that belongs to the session with it. */
export function deleteSession(rooms: Rooms, room: Room): Promise<Result> {
  return room.queue.run(async () => {
    // Stopped first, so that no bot's move is on its way to a table that is no longer there.
    await control(room, null, nanoid(), { type: "stop" });
    await room.services.db.session.deleteMany({ where: { id: room.session.id } });
    await rooms.forget(room);
    return DONE;
  });
}
