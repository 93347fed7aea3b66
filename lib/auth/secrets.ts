import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";

/** Made the first time that it is asked for, and the same ever after. */
export async function keptSecret(db: Database, name: string): Promise<string> {
  await db.secret.createMany({ data: { name, value: nanoid(32) }, skipDuplicates: true });
  return (await db.secret.findUniqueOrThrow({ where: { name } })).value;
}
