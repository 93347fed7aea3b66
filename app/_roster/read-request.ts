import { refuse } from "@/lib/engine/result";
import { CODE_PAGES, codePageOf } from "@/lib/sessions/roster/code-pages";
import { MOST_BYTES, TOO_LARGE } from "@/lib/sessions/roster/limits";
import { readFile, readText } from "@/lib/sessions/roster/read";

/** Reads a class list for the preview, and keeps nothing. An action would take only 1 MB. */
export async function readRequest(request: Request): Promise<Response> {
  // Node reads no more of a body than its stated length.
  if (!(Number(request.headers.get("Content-Length") ?? NaN) <= MOST_BYTES))
    return Response.json(refuse(TOO_LARGE), { status: 413 });
  const query = new URL(request.url).searchParams;
  const codePage = codePageOf(query.get("language") ?? "") ?? CODE_PAGES[0];
  return Response.json(
    query.has("pasted")
      ? readText(await request.text())
      : await readFile(Buffer.from(await request.arrayBuffer()), codePage.name),
  );
}
