// A name, and all that was set for it, can pass from one row to another. What a person said and
// did stays on their own row.

import { pick } from "es-toolkit";
import { nanoid } from "nanoid";
import { hashOf } from "@/lib/auth/secrets";
import type { Prisma } from "@/lib/db/generated/client";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import { launchSettingsSchema } from "../launch/settings";
import { asStored, lessonAfterMoves } from "../lesson/lesson";
import { movePreparation } from "../lesson/preparation";
import { distinctName, nameKey } from "../names";
import { moveCoursework } from "../reflection/store";
import { planAfterMoves } from "../seating/stored-plan";
import type { Participant, LiveSession } from "../live-session";
import type { SessionWriter } from "../session-writer";
import { hasJoined } from "./join-status";

const LISTING = [
  "name",
  "nameKey",
  "listedName",
  "email",
  "group",
  "extraTime",
  "studentId",
] as const;

export function listingOf(person: Participant): Pick<Participant, (typeof LISTING)[number]> {
  return pick(person, LISTING);
}

/** The values of a name that nobody has picked, which has no answers either. */
export const UNCLAIMED = { tokenHash: null, ready: false, sitsAt: null, consent: null };

/** The values of someone who is on no class list. */
export const UNLISTED = { studentId: null, listedName: null, email: null, group: null };

/** No device has this token, so the person stays in the session until a seat code gives them one. */
export const noDevice = (): Pick<Participant, "tokenHash"> => ({ tokenHash: hashOf(nanoid()) });

export function isKeptApart({ row }: LiveSession, id: string): boolean {
  const settings = launchSettingsSchema.safeParse(row.launchSettings).data;
  return settings?.seating.apart.some((ids) => ids.includes(id)) ?? false;
}

/** Keep apart and the plans hold rows' ids, so they are rewritten when names move. `moves` is from old row to new. */
async function moveSeating(
  db: Prisma.TransactionClient,
  session: LiveSession,
  moves: Record<string, string>,
): Promise<void> {
  const { row } = session;
  const seatingPlan = planAfterMoves(session, moves);
  if (seatingPlan) await db.session.update({ where: { id: row.id }, data: { seatingPlan } });
  const lesson = lessonAfterMoves(session, moves);
  if (lesson)
    await db.session.update({ where: { id: row.id }, data: { lesson: asStored(lesson) } });
  await movePreparation(db, session, moves);
  const settings = launchSettingsSchema.safeParse(row.launchSettings).data;
  if (!settings) return;
  settings.seating.apart = settings.seating.apart
    .map((ids) => [...new Set(ids.map((id) => moves[id] ?? id))])
    .filter(({ length }) => length > 1);
  const launchSettings = settings as Prisma.InputJsonValue;
  await db.session.update({ where: { id: row.id }, data: { launchSettings } });
}

/** Moves the name to a new row, and returns that row's id. Whoever held it keeps their seat. */
export async function takeNameBack(
  db: Prisma.TransactionClient,
  session: LiveSession,
  holder: Participant,
): Promise<string> {
  const taken = new Set([...session.participants.values()].map((person) => person.nameKey));
  const name = distinctName(`Not ${holder.name}`, taken);
  await db.participant.update({
    where: { id: holder.id, nameKey: holder.nameKey },
    data: { name, nameKey: nameKey(name), ...UNLISTED, extraTime: false },
  });
  const { id } = await db.participant.create({
    data: { sessionId: holder.sessionId, ...listingOf(holder) },
  });
  await moveSeating(db, session, { [holder.id]: id });
  await moveCoursework(db, { [holder.id]: id });
  return id;
}

/**
 * Moves the name to a new row, and returns that row's id. Whoever held it is removed but keeps
 * their words and moves, and their report links close.
 */
export function freeName(
  session: LiveSession,
  writer: SessionWriter,
  owner: Participant,
): Promise<string> {
  return writer.commit(async (db) => {
    const id = await takeNameBack(db, session, owner);
    await db.participant.update({
      where: { id: owner.id },
      data: { ...noDevice(), removed: true, released: false },
    });
    await db.personalReport.deleteMany({ where: { participantId: owner.id } });
    return id;
  });
}

/** Release 0.1.0 left a freed name on its former owner's row. */
export function isLeftOver(person: Participant | undefined): boolean {
  return person !== undefined && person.released && person.tokenHash === null;
}

/** The row for a name's next owner. */
export async function rowFor(
  session: LiveSession,
  writer: SessionWriter,
  person: Participant,
): Promise<string> {
  return isLeftOver(person) && !person.removed ? freeName(session, writer, person) : person.id;
}

/** The two rows trade names, so that the seat, the moves and the device stay with who made them. */
export async function identify(
  session: LiveSession,
  writer: SessionWriter,
  id: string,
  name: string,
): Promise<Result> {
  const person = session.participants.get(id);
  const named = [...session.participants.values()].find((each) => each.name === name);
  if (!person || !named) return refuse("The class list has changed. Choose again.");
  if (person === named) return DONE;
  if (!hasJoined(person) || named.removed || (hasJoined(named) && named.listedName === null))
    return refuse("Choose a name on the class list.");
  const other = { id: await rowFor(session, writer, named), tokenHash: named.tokenHash };
  // What was set for a typed name was meant for whoever typed it, so they keep that too.
  const typed = person.listedName === null;
  await writer.commit(async (db) => {
    // The first write takes the name's keys out of the way, since no two rows may share one.
    await db.participant.update({
      where: other,
      data: { nameKey: ` ${other.id}`, studentId: null },
    });
    const extraTime = named.extraTime || (typed && person.extraTime);
    await db.participant.update({ where: { id }, data: { ...listingOf(named), extraTime } });
    const traded = { ...listingOf(person), extraTime: !typed && person.extraTime };
    await moveCoursework(db, { [other.id]: id, [id]: typed ? id : other.id });
    if (typed && !hasJoined(named)) await db.participant.delete({ where: other });
    else await db.participant.update({ where: other, data: traded });
    await moveSeating(db, session, { [other.id]: id, [id]: typed ? id : other.id });
  });
  await honourExtraTime(session.tables, session.participants);
  return DONE;
}
