// A sign-in is a row as well as a cookie, so that the server can end it.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { isOwner, type Pass } from "./accounts";
import { hashOf } from "./secrets";

const HOUR_MS = 60 * 60_000;
/** A sign-in lapses after so long with no use. */
export const IDLE_DAYS = 30;

const idleSince = (): Date => new Date(Date.now() - IDLE_DAYS * 24 * HOUR_MS);

/** Gives the token for the browser's cookie. */
export async function startSignIn(db: Database, { id, generation }: Pass): Promise<string> {
  await db.signIn.deleteMany({ where: { usedAt: { lte: idleSince() } } });
  const token = nanoid(32);
  await db.signIn.create({
    data: { id: hashOf(token), instructorId: id, generation, usedAt: new Date() },
  });
  return token;
}

/** The instructor whose sign-in this is, unless it has ended. Asking counts as use. */
export async function instructorOfSignIn(db: Database, id: string): Promise<string | null> {
  const found = await db.signIn.findFirst({
    where: { id, usedAt: { gt: idleSince() }, instructor: { shutOut: false } },
    include: { instructor: { select: { generation: true } } },
  });
  if (!found || found.generation !== found.instructor.generation) return null;
  if (Date.now() - found.usedAt.getTime() > HOUR_MS) {
    await db.signIn.updateMany({ where: { id }, data: { usedAt: new Date() } });
  }
  return found.instructorId;
}

/** The devices that it paired go with it. */
export async function endSignIn(db: Database, id: string): Promise<void> {
  await db.signIn.deleteMany({ where: { id } });
}

/** Shutting an account out ends its sign-ins, and the invitations by which it might come back. */
export async function setShutOut(db: Database, id: string, shutOut: boolean): Promise<Result> {
  if (await isOwner(db, id)) return refuse("The owner cannot be shut out.");
  return db.$transaction(async (tx) => {
    const { count } = await tx.instructor.updateMany({ where: { id }, data: { shutOut } });
    if (count === 0) return refuse("There is no such account. Reload the page.");
    if (shutOut) {
      await tx.signIn.deleteMany({ where: { instructorId: id } });
      await tx.invitation.deleteMany({ where: { inviterId: id } });
    }
    return DONE;
  });
}
