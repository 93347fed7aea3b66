"use client";

import { useRef } from "react";
import { send } from "@/app/_live/send";
import type { LaunchSettings } from "@/lib/sessions/launch/settings";
import { keepSettings } from "../actions";
import { useDraft } from "../use-draft";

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
  const [draft, setDraft] = useDraft(`settings ${sessionId}`, () => ({
    from: stored,
    now: stored,
  }));
  const current = JSON.stringify(draft.from) === JSON.stringify(stored) ? draft.now : stored;
  return [
    current,
    (now) => {
      setDraft({ from: stored, now });
      clearTimeout(saving.current);
      // Not cancelled on leaving the page, or a last change would be lost.
      saving.current = window.setTimeout(
        () => void send(() => keepSettings(sessionId, now)),
        TYPING_MS,
      );
    },
  ];
}
