// The password is made here and printed, so that none is ever typed where a shell would keep it.

import { emailSchema } from "@/lib/auth/credentials";
import { randomPassword } from "@/lib/auth/new-password";
import { hashPassword } from "@/lib/auth/passwords";
import { Failure } from "@/lib/failure.js";
import { runAdminRequest } from "@/lib/server/admin-requests";

export async function resetAndPrint(typed: string, dataDir: string): Promise<void> {
  const email = emailSchema.safeParse(typed).data;
  if (!email) throw new Failure("Give the account's e-mail address, such as ada@example.edu.");
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  const result = await runAdminRequest(dataDir, { type: "reset", email, passwordHash });
  if (!result.ok) throw new Failure(result.reason);
  console.log(`The password of ${email} is now:\n\n  ${password}\n`);
  console.log("Every browser is signed out. Sign in, and choose your own under Account.");
}
