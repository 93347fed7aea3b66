// Calls a server action over a network that drops and stalls. Every action that is sent this way
// counts a repeated command id once, so trying again is harmless.

import { nanoid } from "nanoid";
import { unstable_isUnrecognizedActionError as isFromOlderApp } from "next/navigation";
import { showSending } from "@/app/_ui/controls/sending";
import { toast } from "@/app/_ui/controls/toasts";
import { refuseIfTooLarge } from "@/app/_ui/too-large";
import type { Result } from "@/lib/engine/result";

const ATTEMPT_MS = 6000;
const PAUSE_MS = 700;
const GIVE_UP_MS = 25_000;
/** A form's action is not tried again, and giving up on it shows the error page. */
const ONLY_ATTEMPT_MS = 60_000;

/** How many of `send`'s attempts are under way. */
let attempts = 0;

// A tab's actions run one after another, and Next puts no time limit on them, so one stalled
// request would hold up every later move. The only way to add a limit is to wrap `fetch`.
if (typeof window !== "undefined") {
  const plainFetch = window.fetch;
  window.fetch = (input, init) =>
    plainFetch(
      input,
      new Headers(init?.headers).has("next-action")
        ? { ...init, signal: AbortSignal.timeout(attempts > 0 ? ATTEMPT_MS : ONLY_ATTEMPT_MS) }
        : init,
    );
}

async function attempt<Value>(action: () => Promise<Value>): Promise<Value> {
  attempts++;
  try {
    return await action();
  } finally {
    attempts--;
  }
}

type Action = (commandId: string) => Promise<Result<unknown>>;

/**
 * Resolves to whether the server took it. Any refusal has been shown by then. Meanwhile the button
 * that was pressed shows as busy, and takes no second click.
 */
export function send(action: Action): Promise<boolean> {
  return showSending(sendQuietly(action));
}

/** Like `send`, for saving what a screen already shows, whose buttons need not wait. */
export async function sendQuietly(action: Action): Promise<boolean> {
  const commandId = nanoid();
  const giveUpAt = performance.now() + GIVE_UP_MS;
  while (performance.now() < giveUpAt) {
    try {
      const result = await attempt(() => action(commandId)).catch(refuseIfTooLarge);
      if (!result.ok) toast(result.reason, "problem");
      return result.ok;
    } catch (error) {
      if (isFromOlderApp(error)) location.reload();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
  toast("That did not get through. Check your connection, and try again.", "problem");
  return false;
}

/** Like `send`, but for an action that returns a value. It gives null if the action failed. */
export async function fetchValue<Value>(
  action: () => Promise<Result<Value>>,
): Promise<Value | null> {
  let value: Value | null = null;
  await send(async () => {
    const result = await action();
    if (result.ok) value = result.value;
    return result;
  });
  return value;
}
