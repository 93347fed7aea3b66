"use client";

// What every game's table has: the bar at the top, the panel at the side, and the pause.

import type { ReactNode } from "react";
import { Announcement } from "./announcement";
import type { KeyHelp } from "./help";
import { PauseCurtain } from "./pause-curtain";
import { SidePanel, type Deals } from "./side-panel";
import { TopBar } from "./top-bar";
import { useJournalNews } from "./use-journal-news";
import { useTable } from "@/app/_games/screens";

interface TableShellProps {
  /** The rules, shown on request. */
  rules: ReactNode;
  keys: KeyHelp[];
  deals?: Deals;
  /** The board. It is a flex column, of about 1040 by 700 px on a laptop, and a size container. */
  children: ReactNode;
}

export function TableShell({ rules, keys, deals, children }: TableShellProps): ReactNode {
  const { pause } = useTable();
  const news = useJournalNews();
  return (
    <div className="flex min-h-dvh flex-col lg:h-dvh lg:min-h-[40rem]">
      <TopBar rules={rules} keys={keys} />
      <Announcement />
      <div className="flex min-h-0 flex-1 gap-3 px-3 pb-3 max-lg:flex-col">
        <main className="relative flex min-h-0 min-w-0 flex-1">
          <div
            inert={pause !== null}
            className="@container flex min-h-0 min-w-0 flex-1 flex-col gap-2"
          >
            {children}
          </div>
          <PauseCurtain />
        </main>
        <SidePanel deals={deals} />
      </div>
      <p aria-live="polite" className="sr-only">
        {news}
      </p>
    </div>
  );
}
