import type { ReactNode } from "react";
import { counted } from "@/lib/engine/phrase";
import type { WatchedActivity } from "@/lib/live/console/console-screen";
import { tablesBy } from "@/lib/sessions/seating/plan";
import { useConsole } from "../console";
import { ZoomButton } from "./seating/zoom-button";

/** The tables that were launched last, as people now sit at them. */
export function LastLaunch({ activity }: { activity: WatchedActivity }): ReactNode {
  const tables = tablesBy(useConsole().people, ({ table }) => table);
  if (tables.size === 0) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 px-1 text-sm text-soft">
      <p>{`Launched: ${activity.game.title}, ${counted(activity.tables.length, "table")}`}</p>
      <ZoomButton label="Its Zoom rooms" tables={() => tables} />
    </div>
  );
}
