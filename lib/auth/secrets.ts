import { createHash } from "node:crypto";
import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";

/** What is stored in place of a token or a code, so that a copy of the data admits nobody. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** Made the first time that it is asked for, and the same ever after. */
export async function keptSecret(db: Database, name: string): Promise<string> {
  await db.secret.createMany({ data: { name, value: nanoid(32) }, skipDuplicates: true });
  return (await db.secret.findUniqueOrThrow({ where: { name } })).value;
}
