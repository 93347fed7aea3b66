import { z } from "zod";
import { isDuplicate } from "@/lib/db/errors";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import { freeName, identify, UNCLAIMED } from "./identity";
import { hasBegun } from "./leave";
import { nameSchema } from "../name-schemas";
import { nameKey } from "../names";
import { erasePerson } from "../privacy/erase";
import type { LiveSession } from "../live-session";
import { acceptSeatCode } from "./seat-codes";
import { giveSeatBack, standIn } from "../seating/stand-ins";
import { hasJoined } from "./join-status";

export const changeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name: nameSchema }),
  z.object({ type: z.literal("extra-time"), on: z.boolean() }),
  z.object({ type: z.enum(["remove", "readmit", "release", "erase"]) }),
  /** They are really the person of this name on the class list. */
  z.object({ type: z.literal("identify"), as: z.string().max(100) }),
  /** The device that shows this seat code is theirs. */
  z.object({ type: z.literal("move"), seatCode: z.string().max(20) }),
]);

export type Change = z.infer<typeof changeSchema>;

/** Making a change twice, as a retry does, is the same as making it once. */
export async function changePerson(
  session: LiveSession,
  id: string,
  change: Change,
): Promise<Result> {
  const person = session.participants.get(id);
  if (!person) return refuse("That person is not in this session.");
  if (person.erased) return change.type === "erase" ? DONE : refuse("That person has been erased.");
  switch (change.type) {
    case "erase":
      return erasePerson(session, id);
    case "rename":
      return rename(session, id, change.name);
    case "identify":
      return session.change((writer) => identify(session, writer, id, change.as));
    case "move":
      return session.change((writer) => acceptSeatCode(session, writer, id, change.seatCode));
    case "extra-time":
      await session.updateParticipant(id, { extraTime: change.on });
      await honourExtraTime(session.tables, session.participants);
      return DONE;
    case "remove":
      await session.updateParticipant(id, { removed: true });
      await standIn(session, id, "instructor");
      return DONE;
    case "readmit":
      await session.updateParticipant(id, { removed: false });
      await giveSeatBack(session, id, "instructor");
      return DONE;
    case "release":
      return release(session, id);
  }
}

async function release(session: LiveSession, id: string): Promise<Result> {
  const freed = await session.change(async (writer) => {
    const person = session.participants.get(id);
    if (!person || !hasJoined(person)) return DONE;
    if (person.listedName === null) return refuse("That name is not from the class list.");
    if (hasBegun(session)) await freeName(session, writer, person);
    else await writer.updateParticipant(id, UNCLAIMED);
    return DONE;
  });
  if (freed.ok) await standIn(session, id, "instructor");
  return freed;
}

async function rename(session: LiveSession, id: string, name: string): Promise<Result> {
  try {
    await session.updateParticipant(id, { name, nameKey: nameKey(name) });
    return DONE;
  } catch (error) {
    if (isDuplicate(error)) return refuse(`Someone else in this session is called ${name}.`);
    throw error;
  }
}
