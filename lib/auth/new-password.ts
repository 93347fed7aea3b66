// A new password, however it comes, signs the account out everywhere.

import { customAlphabet } from "nanoid";
import type { Database } from "@/lib/db/database";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { instructorWith, listAccounts } from "./accounts";
import { limitGuesses, MUST_WAIT, WAIT_MINUTES } from "./wrong-passwords";
import { hashPassword } from "./passwords";

export async function changePassword(
  db: Database,
  instructorId: string,
  { current, password }: { current: string; password: string },
): Promise<Result> {
  const { email } = await db.instructor.findUniqueOrThrow({ where: { id: instructorId } });
  const guesser = { email, browser: `signed in ${instructorId}`, known: true };
  const pass = await limitGuesses(db, guesser, () =>
    instructorWith(db, { email, password: current }),
  );
  if (pass === MUST_WAIT) return refuse(`Too many wrong passwords. Wait ${WAIT_MINUTES} minutes.`);
  if (!pass) return refuse("That is not your current password.");
  const { count } = await db.instructor.updateMany({
    where: pass,
    data: { passwordHash: await hashPassword(password), generation: { increment: 1 } },
  });
  return count > 0 ? DONE : refuse("Your password was changed meanwhile. Sign in again.");
}

const fourCharacters = customAlphabet("abcdefghjkmnpqrstuvwxyz23456789", 4);

/** Easy to copy by eye, and 79 bits strong. */
export function randomPassword(): string {
  return Array.from({ length: 4 }, () => fourCharacters()).join("-");
}

export interface Reset {
  email: string;
  passwordHash: string;
}

/**
 * Resets a password from the command line, whose user may see which accounts exist. It also clears
 * the limits on guessing.
 */
export async function resetPassword(db: Database, { email, passwordHash }: Reset): Promise<Result> {
  const { count } = await db.instructor.updateMany({
    where: { email },
    data: { passwordHash, generation: { increment: 1 } },
  });
  if (count > 0) {
    await db.guessCount.deleteMany();
    return DONE;
  }
  const known = (await listAccounts(db)).map((account) => account.email).join(", ");
  return refuse(`No account has the address ${email}. The accounts are: ${known || "none yet"}.`);
}
