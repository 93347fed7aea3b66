import { useRef } from "react";
import { sendQuietly } from "@/app/_live/send";
import { useTabState } from "@/app/_ui/hooks/use-tab-state";
import type { LaunchSettings } from "@/lib/sessions/launch/settings";
import { keepSettings } from "../actions";

const TYPING_MS = 400;

/**
 * The session's launch settings, saved as they change. Back and Forward restore a page as it was
 * first sent, so this tab also remembers its own changes.
 */
export function useSettings(
  sessionId: string,
  stored: LaunchSettings,
): [LaunchSettings, (settings: LaunchSettings) => void] {
  const saving = useRef<number>(undefined);
  const [kept, keep] = useTabState(`settings ${sessionId}`);
  const draft = kept ? (JSON.parse(kept) as Record<"from" | "now", LaunchSettings>) : null;
  const current =
    draft && JSON.stringify(draft.from) === JSON.stringify(stored) ? draft.now : stored;
  return [
    current,
    (now) => {
      keep(JSON.stringify({ from: stored, now }));
      clearTimeout(saving.current);
      // Not cancelled on leaving the page, or a last change would be lost.
      saving.current = window.setTimeout(
        () => void sendQuietly(() => keepSettings(sessionId, now)),
        TYPING_MS,
      );
    },
  ];
}
