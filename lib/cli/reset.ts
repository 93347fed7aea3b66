// The password is made here and printed, so that none is ever typed where a shell would keep it.

import { existsSync } from "node:fs";
import path from "node:path";
import { emailSchema } from "@/lib/auth/credentials";
import { randomPassword, resetPassword, type Reset } from "@/lib/auth/new-password";
import { hashPassword } from "@/lib/auth/passwords";
import { liveClaims } from "@/lib/db/claims.js";
import { DatabaseUnavailable, reasonOf } from "@/lib/db/errors";
import { openDatabase, type DatabaseLocation } from "@/lib/db/open";
import type { Result } from "@/lib/engine/result";
import { Failure } from "./failure.js";
import { askRunningApp } from "./reset-tray";

export async function resetAndPrint(typed: string, dataDir: string): Promise<void> {
  const email = emailSchema.safeParse(typed).data;
  if (!email) throw new Failure("Give the account's e-mail address, such as ada@example.edu.");
  const password = randomPassword();
  const result = await store({ email, passwordHash: await hashPassword(password) }, dataDir);
  if (!result.ok) throw new Failure(result.reason);
  console.log(`The password of ${email} is now:\n\n  ${password}\n`);
  console.log("Every browser is signed out. Sign in, and choose your own under Account.");
}

async function store(reset: Reset, dataDir: string): Promise<Result> {
  const url = process.env.DATABASE_URL;
  if (url) return storeDirectly(reset, { url });
  // Opening a folder that holds no database would make one.
  if (!existsSync(path.join(dataDir, "postgres"))) {
    throw new Failure(`There is no data in ${dataDir}. Give --data the folder that the app uses.`);
  }
  const holders = await liveClaims(path.join(dataDir, "lock")).catch((error: unknown) => {
    throw new Failure(`Cannot write to the data folder ${dataDir} (${reasonOf(error)}).`);
  });
  return holders.length > 0 ? askRunningApp(dataDir, reset) : storeDirectly(reset, { dataDir });
}

async function storeDirectly(reset: Reset, location: DatabaseLocation): Promise<Result> {
  const database = await openDatabase(location).catch((error: unknown) => {
    throw error instanceof DatabaseUnavailable ? new Failure(error.message) : error;
  });
  try {
    return await resetPassword(database.db, reset);
  } finally {
    await database.close();
  }
}
