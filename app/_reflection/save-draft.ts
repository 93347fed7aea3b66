import { parse } from "@/app/_live/parse";
import { refuse } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { LONGEST_REFLECTION, REFLECTION_TOO_LONG } from "@/lib/sessions/reflection/limits";
import { saveReflection, saveSchema, SIGNED_OUT } from "@/lib/sessions/reflection/writing";
import type { Author } from "@/lib/sessions/reflection/writing";

/** JSON takes six bytes for a character at worst. */
const MOST_BYTES = 7 * LONGEST_REFLECTION;

/** A route and no action, so that it works from a closing tab, and from an older build's page. */
export async function saveDraft(request: Request, author: Author | null): Promise<Response> {
  if (!author) return Response.json(refuse(SIGNED_OUT), { status: 401 });
  // Node reads no more of a body than its stated length.
  if (!(Number(request.headers.get("Content-Length") ?? NaN) <= MOST_BYTES))
    return Response.json(refuse(REFLECTION_TOO_LONG), { status: 413 });
  const save = parse(saveSchema, await request.json().catch(() => null));
  return Response.json(save.ok ? await saveReflection(runtime().db, author, save.value) : save);
}
