import { respondWithFile } from "@/lib/exports/download";
import type { Result } from "@/lib/engine/result";
import { log } from "@/lib/log";

/** The type says nothing of gzip, or a browser might unpack the file. */
export function respondWithArchive(name: string, file: Result<Buffer>): Response {
  if (file.ok) return respondWithFile({ name, type: "application/octet-stream", body: file.value });
  log.error(file.reason);
  return new Response(file.reason, { status: 413 });
}
