import clsx from "clsx";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { History } from "@/app/_ui/table/history";
import { Tabs } from "@/app/_ui/controls/tabs";
import { onDemand, OPENING } from "@/app/_ui/page/on-demand";
import { OpenAlliances } from "../alliances/open-alliances";
import { InvitationAlert } from "../alliances/invitation";
import { usePhone } from "../phone/use-phone";
import { Talk } from "../talk/talk";
import { useSidePanel, type Deals, type Tab } from "./use-side-panel";

const Alliances = onDemand(() => import("../alliances/alliances"), OPENING);

/** Beside the board on a laptop, below it in a zoomed window, and a sheet over a phone's middle. */
export function SidePanel({ deals }: { deals?: Deals }): ReactNode {
  const { journal } = useTable();
  const { tabs, tab, open, show, close } = useSidePanel();
  const phone = usePhone();
  const panel = useRef<HTMLElement>(null);
  const summons = deals?.summons;
  useEffect(() => void (summons && panel.current?.scrollIntoView({ block: "nearest" })), [summons]);

  // The Deals tab's script is no part of a first load.
  const [dealsOpened, setDealsOpened] = useState(false);
  if (tab === "deals" && !dealsOpened) setDealsOpened(true);

  // Each stays mounted, so that a half-written message or offer survives a look at another.
  const classOf = (key: Tab): string =>
    key === tab ? "flex min-h-0 flex-1 flex-col gap-2" : "hidden";
  return (
    <aside
      ref={panel}
      onKeyDown={({ key }) => key === "Escape" && close()}
      className={clsx(
        "panel relative flex shrink-0 flex-col gap-2 p-2 max-lg:h-[33rem] lg:min-h-0 lg:w-76 lg:overflow-y-auto",
        "phone:fixed phone:inset-x-2 phone:top-(--sheet-top) phone:z-35 phone:mx-auto phone:h-[calc(var(--middle-bottom)-var(--sheet-top))] phone:max-w-188 phone:animate-rise phone:overflow-y-auto phone:border-accent phone:shadow-lifted",
        // A middle that is too low to write in is made up from the standing, and never the question.
        "[--sheet-top:clamp(3rem,var(--middle-bottom)-13rem,var(--middle-top))]",
        !open && "phone:hidden",
      )}
    >
      <h2 className="sr-only">Talk, deals and history</h2>
      <div className="phone:hidden">
        <Tabs label="Side panel" current={tab} onPick={show} tabs={tabs} />
      </div>
      {!phone && (
        <>
          <InvitationAlert />
          {deals?.call}
          {tab !== "deals" && <OpenAlliances />}
        </>
      )}
      <div className={classOf("talk")}>
        <Talk />
      </div>
      <div className={clsx(classOf("deals"), "phone:flex-none")}>
        {/* In a pause nothing in it takes the focus, and the keyboard must still scroll it. */}
        {deals && (
          <div
            role="group"
            aria-label="Trading"
            tabIndex={0}
            className="min-h-0 flex-1 overflow-y-auto p-1 phone:flex-none phone:overflow-visible"
          >
            {dealsOpened && deals.panel}
          </div>
        )}
        <div
          className={clsx(
            "overflow-y-auto p-1 phone:has-[[data-invitation]]:order-first",
            deals && "shrink-0 border-t pt-2 lg:max-h-2/5 lg:has-[form]:max-h-2/3",
          )}
        >
          {dealsOpened && <Alliances />}
        </div>
      </div>
      {tab === "history" && <History journal={journal} />}
    </aside>
  );
}
