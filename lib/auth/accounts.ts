// Instructors' accounts. The first is made through a link that only the terminal shows.

import type { Database } from "@/lib/db/database";
import type { Instructor } from "@/lib/db/generated/client";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Credentials } from "./credentials";
import { hashPassword, isPassword } from "./passwords";
import { keptSecret } from "./secrets";

const SETUP = "setup";

/** An instructor who has been authenticated, and the generation of the password that they used. */
export type Pass = Pick<Instructor, "id" | "generation">;

export async function hasAccount(db: Database): Promise<boolean> {
  return (await db.instructor.count()) > 0;
}

/** Null once there is an account. */
export async function setupToken(db: Database): Promise<string | null> {
  return (await hasAccount(db)) ? null : keptSecret(db, SETUP);
}

export async function isSetupToken(db: Database, token: string): Promise<boolean> {
  return (
    /^[\w-]+$/.test(token) && (await db.secret.count({ where: { name: SETUP, value: token } })) > 0
  );
}

export async function makeFirstAccount(
  db: Database,
  token: string,
  { email, password }: Credentials,
): Promise<Result> {
  const spent = refuse("This link has been used already, or is incomplete.");
  if (!(await isSetupToken(db, token))) return spent;
  const passwordHash = await hashPassword(password);
  return db.$transaction(async (tx) => {
    // If two requests race, only one of them can delete the token.
    const { count } = await tx.secret.deleteMany({ where: { name: SETUP, value: token } });
    if (count === 0) return spent;
    await tx.instructor.create({ data: { email, passwordHash } });
    return DONE;
  });
}

export async function instructorWith(
  db: Database,
  { email, password }: Credentials,
): Promise<Pass | null> {
  const instructor = await db.instructor.findUnique({ where: { email } });
  const right = await isPassword(password, instructor?.passwordHash ?? undefined);
  return right && instructor ? { id: instructor.id, generation: instructor.generation } : null;
}

const OLDEST_FIRST = { orderBy: { createdAt: "asc" } } as const;

/** The owner is whoever made the first account. */
export async function isOwner(db: Database, instructorId: string): Promise<boolean> {
  return (await db.instructor.findFirst(OLDEST_FIRST))?.id === instructorId;
}

export type Account = Pick<Instructor, "id" | "email" | "createdAt" | "shutOut">;

/** The owner's comes first. */
export function listAccounts(db: Database): Promise<Account[]> {
  return db.instructor.findMany({
    ...OLDEST_FIRST,
    select: { id: true, email: true, createdAt: true, shutOut: true },
  });
}
