"use client";

import { useRouter } from "next/navigation";
import { createContext, use, useEffect, type ReactNode } from "react";
import { browserTimeZone } from "@/app/_ui/time/time-zone";
import type { Session } from "@/lib/db/generated/client";
import { useConsole } from "../console";
import { offerTimeZone } from "./actions";

type Settings = Pick<Session, "pseudonyms" | "timeZone">;

const SettingsContext = createContext<Settings>({ pseudonyms: false, timeZone: null });

/** The session's settings, as they were when the server made this page. */
export const useSettings = (): Settings => use(SettingsContext);

export function SettingsProvider({
  children,
  ...settings
}: Settings & { children: ReactNode }): ReactNode {
  const { id, pseudonyms } = useConsole();
  const router = useRouter();
  // They may be turned on from another device, while this page is mirrored to the room.
  const outdated = pseudonyms !== settings.pseudonyms;
  useEffect(() => {
    if (outdated) router.refresh();
  }, [outdated, router]);

  const lacksZone = settings.timeZone === null;
  useEffect(() => {
    // If it does not get through, the next page offers it again.
    if (lacksZone) offerTimeZone(id, browserTimeZone()).catch(() => null);
  }, [id, lacksZone]);
  return <SettingsContext value={settings}>{children}</SettingsContext>;
}
