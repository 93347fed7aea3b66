import { signedInOwner } from "@/app/_auth/instructor";
import { backupName, makeBackup } from "@/lib/archive/backup";
import { respondWithArchive } from "@/lib/archive/respond";
import { runtime } from "@/lib/runtime/current";

export async function GET(): Promise<Response> {
  if (!(await signedInOwner())) return new Response("Sign in as the owner first.", { status: 401 });
  return respondWithArchive(backupName(), await makeBackup(runtime().db));
}
