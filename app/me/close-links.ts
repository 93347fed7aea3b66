import { send } from "@/app/_live/send";
import { sendKeptDrafts } from "@/app/_reflection/kept-drafts";
import type { Result } from "@/lib/engine/result";

/**
 * Signs this browser out of any private link, and out of that student's sessions. The session with
 * `exceptCode` is left for the caller, who has a seat to give up there.
 */
export async function closeLinks(exceptCode = ""): Promise<boolean> {
  const closed = await send(async () => {
    await sendKeptDrafts();
    const response = await fetch(`/me/sign-out?except=${exceptCode}`, { method: "POST" });
    return (await response.json()) as Result;
  });
  return Boolean(closed);
}
