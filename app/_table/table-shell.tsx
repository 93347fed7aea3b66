// What every game's table has: the bar at the top, the panel at the side, and the pause.

import { useRef, type ReactNode } from "react";
import { Announcement } from "./notices/announcement";
import { Arrival } from "./notices/arrival";
import { Coach } from "./coach";
import type { KeyHelp } from "./help";
import { LapsesContext, type Lapses } from "./notices/lapse";
import { Narrator } from "./notices/narrator";
import { PauseCurtain } from "./notices/pause-curtain";
import { InvitationAlert } from "./alliances/invitation";
import { CallsContext } from "./phone/phone-middle";
import { SidePanel } from "./side/side-panel";
import { SidePanelContext, useSidePanelState, type Deals } from "./side/use-side-panel";
import { TopBar } from "./top-bar";
import { useKeptFocus } from "./input/use-kept-focus";
import { useProseGuard } from "./input/use-prose-guard";
import { useTable } from "@/app/_games/screens";

interface TableShellProps {
  /** The rules, shown on request. */
  rules: ReactNode;
  /** In a game that deals roles: what to tell someone who takes a seat in mid-game. */
  secretRole?: string;
  keys?: KeyHelp[];
  lapses?: Lapses;
  deals?: Deals;
  /** Buttons for what is rarely needed, which only a phone's menu shows. */
  menu?: ReactNode;
  /**
   * The board. It is a flex column and a size container, of about 1040 by 580 px on a laptop. On a
   * phone it has 344 by 588 px for the standing, one `PhoneMiddle`, the `AskBar` and the hand.
   */
  children: ReactNode;
}

export function TableShell({
  rules,
  secretRole,
  keys = [],
  lapses = {},
  deals,
  menu,
  children,
}: TableShellProps): ReactNode {
  const { pause } = useTable();
  const shell = useRef<HTMLDivElement>(null);
  useKeptFocus(shell);
  useProseGuard();
  const side = useSidePanelState(deals);
  const calls = (
    <>
      <InvitationAlert />
      {deals?.call}
    </>
  );
  return (
    <Narrator>
      <SidePanelContext value={side}>
        <div
          ref={shell}
          data-table
          className="flex min-h-dvh flex-col lg:h-dvh lg:min-h-[40rem] phone:min-h-0 phone:flex-1"
        >
          <TopBar rules={rules} keys={keys} menu={menu} />
          <Arrival rules={rules} secretRole={secretRole} />
          <Announcement />
          <div className="flex min-h-0 flex-1 flex-col gap-3 px-3 pb-3 lg:grid lg:grid-cols-[minmax(0,1fr)_auto] lg:grid-rows-[minmax(0,1fr)_auto] lg:gap-y-0 phone:gap-1.5 phone:px-2 phone:pb-2">
            <Coach />
            <main
              onClickCapture={side.close}
              className="relative flex min-h-0 min-w-0 flex-1 lg:row-span-2 lg:row-start-1"
            >
              <div
                inert={pause !== null}
                className="@container flex min-h-0 min-w-0 flex-1 flex-col gap-2 phone:mx-auto phone:max-w-188 phone:gap-1.5"
              >
                <LapsesContext value={lapses}>
                  <CallsContext value={calls}>{children}</CallsContext>
                </LapsesContext>
              </div>
              <PauseCurtain />
            </main>
            <SidePanel deals={deals} />
          </div>
        </div>
      </SidePanelContext>
    </Narrator>
  );
}
