import clsx from "clsx";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { History } from "@/app/_ui/table/history";
import { messagesIn } from "@/app/_ui/table/messages";
import { Tabs } from "@/app/_ui/controls/tabs";
import { useNear } from "@/app/_ui/hooks/use-near";
import { Alliances, OpenAlliances } from "./alliances/alliances";
import { InvitationAlert } from "./alliances/invitation";
import { useInvitations } from "./alliances/use-alliances";
import { Talk } from "./talk/talk";

type Tab = "talk" | "deals" | "history";

/** The game's part of the Deals tab. */
export interface Deals {
  panel: ReactNode;
  /** How many things in it wait for this seat. */
  waiting: number;
  /** Each change of this count brings the tab to the front. */
  summons: number;
}

export function SidePanel({ deals }: { deals?: Deals }): ReactNode {
  const { journal, seat, practice, talk: rules } = useTable();
  const invitations = useInvitations();
  // Bots do not talk, and a learner needs to see what has just happened.
  const [tab, setTab] = useState<Tab>(practice ? "history" : "talk");
  const heard = messagesIn(journal).filter((message) => message.seat !== seat).length;
  const [read, setRead] = useState(heard);
  // On a phone the panel lies below the board, and only its tabs show until one is pressed.
  const [talkInSight, talk] = useNear(false, "-32px 0px");
  const foot = useRef<HTMLDivElement>(null);
  const reveal = (): void => foot.current?.scrollIntoView({ block: "end" });
  if (talkInSight && read !== heard) setRead(heard);
  const [summons, setSummons] = useState(deals?.summons);
  if (summons !== deals?.summons) {
    setSummons(deals?.summons);
    setTab("deals");
  }
  useEffect(() => void (summons && reveal()), [summons]);

  const badge = (deals?.waiting ?? 0) + invitations.length;
  const dealsTab = { key: "deals" as const, label: "Deals", badge };
  // Each stays mounted, so that a half-written message or offer survives a look at another.
  const show = (key: Tab): string =>
    key === tab ? "flex min-h-0 flex-1 flex-col gap-2" : "hidden";
  return (
    <>
      <aside
        className="panel relative flex shrink-0 flex-col gap-2 p-2 max-lg:z-30 max-lg:h-[33rem] lg:w-76 docked:sticky docked:-bottom-119"
        onFocus={({ target }) => target.matches(":focus-visible") && reveal()}
      >
        <h2 className="sr-only">Talk, deals and history</h2>
        <Tabs
          label="Side panel"
          current={tab}
          onPick={(key) => {
            setTab(key);
            reveal();
          }}
          tabs={[
            { key: "talk", label: "Talk", badge: heard - read },
            ...(deals || rules.alliances !== false ? [dealsTab] : []),
            { key: "history", label: "History" },
          ]}
        />
        <InvitationAlert />
        {tab !== "deals" && <OpenAlliances />}
        <div ref={talk} className={show("talk")}>
          <Talk />
        </div>
        <div className={show("deals")}>
          {/* In a pause nothing in it takes the focus, and the keyboard must still scroll it. */}
          {deals && (
            <div
              role="group"
              aria-label="Trading"
              tabIndex={0}
              className="min-h-0 flex-1 overflow-y-auto p-1"
            >
              {deals.panel}
            </div>
          )}
          <div
            className={clsx(
              "overflow-y-auto p-1",
              deals && "max-h-2/5 shrink-0 border-t pt-2 has-[form]:max-h-2/3",
            )}
          >
            <Alliances />
          </div>
        </div>
        {tab === "history" && <History journal={journal} />}
      </aside>
      <div ref={foot} className="-mt-3 lg:hidden" />
    </>
  );
}
