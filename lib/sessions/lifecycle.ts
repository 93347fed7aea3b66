import { nanoid } from "nanoid";
import { DONE, type Result } from "@/lib/engine/result";
import { control } from "./controls";
import type { LiveSession } from "./live-session";
import type { LiveSessions } from "./live-sessions";

/** Games in play are stopped, so that nothing goes on out of sight. They can still be debriefed. */
export function setArchived(session: LiveSession, archived: boolean): Promise<Result> {
  return session.change(async (writer) => {
    await writer.update({ archived });
    if (archived) await control(session, null, nanoid(), { type: "stop" });
    return DONE;
  });
}

/** The database takes all that belongs to the session with it. */
export function deleteSession(sessions: LiveSessions, session: LiveSession): Promise<Result> {
  return session.change(async (writer) => {
    // Stopped first, so that no bot's move is on its way to a table that is no longer there.
    await control(session, null, nanoid(), { type: "stop" });
    await writer.commit((db) => db.session.deleteMany({ where: { id: session.row.id } }));
    await sessions.forget(session);
    return DONE;
  });
}
