import { MOST_FILE_BYTES } from "@/lib/cases/limits";
import { refuse, type Result } from "@/lib/engine/result";
import { TOO_LARGE } from "./refusals";

/** Calls a `libraryRoute`. It throws if no answer comes. */
export async function post<Value>(
  address: string,
  body = new Blob(),
  signal?: AbortSignal,
): Promise<Result<Value>> {
  if (body.size > MOST_FILE_BYTES) return refuse(TOO_LARGE);
  const response = await fetch(address, { method: "POST", body, signal });
  return (await response.json()) as Result<Value>;
}

/** Loads the page afresh, since the router could bring back an older draft from its cache. */
export const openInLibrary = (id = ""): void =>
  location.assign(`/library/${id}`.replace(/\/$/, ""));
