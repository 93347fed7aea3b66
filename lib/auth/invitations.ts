// One-time links that make an account, and may also share a session with it.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { isDuplicate } from "@/lib/db/errors";
import type { Invitation, Prisma } from "@/lib/db/generated/client";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { hashPassword } from "./passwords";
import { hashOf } from "./secrets";

export const INVITATION_DAYS = 7;
const MOST_INVITATIONS = 50;

const SPENT = refuse(
  "This invitation has been used or withdrawn, or has expired. Ask for another.",
);

const unexpired = (): Prisma.InvitationWhereInput => ({ expiresAt: { gt: new Date() } });

/** Gives the link's token, which is never seen again. It replaces the same invitation made earlier. */
export async function invite(
  db: Database,
  facts: Pick<Invitation, "inviterId" | "email" | "sessionId">,
): Promise<Result<string>> {
  const { inviterId, email } = facts;
  if (await db.instructor.count({ where: { email } })) {
    return refuse(`${email} has an account already.`);
  }
  await db.invitation.deleteMany({ where: { OR: [facts, { NOT: unexpired() }] } });
  if ((await db.invitation.count({ where: { inviterId } })) >= MOST_INVITATIONS) {
    return refuse(`You can have ${MOST_INVITATIONS} invitations open at most. Withdraw one first.`);
  }
  const token = nanoid(32);
  const expiresAt = new Date(Date.now() + INVITATION_DAYS * 24 * 60 * 60 * 1000);
  await db.invitation.create({ data: { ...facts, tokenHash: hashOf(token), expiresAt } });
  return accept(token);
}

export type OpenInvitation = Omit<Invitation, "tokenHash"> & { inviter: { email: string } };

export function openInvitations(
  db: Database,
  where: Prisma.InvitationWhereInput = {},
): Promise<OpenInvitation[]> {
  return db.invitation.findMany({
    where: { ...where, ...unexpired() },
    orderBy: { expiresAt: "asc" },
    omit: { tokenHash: true },
    include: { inviter: { select: { email: true } } },
  });
}

export async function invitationWith(db: Database, token: string): Promise<OpenInvitation | null> {
  return (await openInvitations(db, { tokenHash: hashOf(token) }))[0] ?? null;
}

export async function withdraw(db: Database, id: string): Promise<Result> {
  await db.invitation.deleteMany({ where: { id } });
  return DONE;
}

/**
 * Uses up an invitation for the account that `taker` finds or makes. If that fails, nothing
 * changes.
 */
async function spend(
  db: Database,
  { id, sessionId, inviterId }: OpenInvitation,
  taker: (tx: Prisma.TransactionClient) => Promise<{ id: string }>,
): Promise<Result> {
  return db.$transaction(async (tx) => {
    // If two requests race, only one of them can delete the invitation.
    const { count } = await tx.invitation.deleteMany({ where: { id } });
    if (count === 0) return SPENT;
    const instructorId = (await taker(tx)).id;
    if (sessionId && instructorId !== inviterId) {
      await tx.assistant.createMany({ data: { sessionId, instructorId }, skipDuplicates: true });
    }
    return DONE;
  });
}

type WayIn = { passwordHash: string } | { issuer: string; subject: string };

/** A link never opens or changes an account that exists. */
export async function makeInvitedAccount(
  db: Database,
  invitation: OpenInvitation,
  wayIn: WayIn,
): Promise<Result> {
  const { email } = invitation;
  try {
    return await spend(db, invitation, (tx) => tx.instructor.create({ data: { email, ...wayIn } }));
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    return refuse(`${email} has an account already. Sign in, then open this link again.`);
  }
}

export async function acceptWithPassword(
  db: Database,
  token: string,
  password: string,
): Promise<Result> {
  const invitation = await invitationWith(db, token);
  if (!invitation) return SPENT;
  return makeInvitedAccount(db, invitation, { passwordHash: await hashPassword(password) });
}

/** For someone who turns out to have an account, perhaps under another address. */
export async function acceptAs(
  db: Database,
  invitation: OpenInvitation | null,
  instructorId: string,
): Promise<Result> {
  return invitation ? spend(db, invitation, () => Promise.resolve({ id: instructorId })) : SPENT;
}
