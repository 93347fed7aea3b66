import { signedInOwner } from "@/app/_auth/instructor";
import { backupName, makeBackup } from "@/lib/archive/backup";
import { respondWithArchive } from "@/lib/archive/respond";
import { runtime } from "@/lib/server/runtime";
import { timeZoneOf } from "@/lib/sessions/time-zone";

export async function GET(): Promise<Response> {
  const owner = await signedInOwner();
  if (!owner) return new Response("Sign in as the owner first.", { status: 401 });
  const { db } = runtime();
  return respondWithArchive(backupName(await timeZoneOf(db, owner)), await makeBackup(db));
}
