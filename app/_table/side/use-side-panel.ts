import { createContext, use, useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { messagesIn } from "@/app/_ui/table/journal-parts";
import { useInvitations } from "../alliances/use-alliances";
import { usePhone } from "../phone/use-phone";

export type Tab = "talk" | "deals" | "history";

/** The game's part of the Deals tab. */
export interface Deals {
  panel: ReactNode;
  /** An offer that waits for an answer. It shows whichever tab is in front, and covers nothing. */
  call?: ReactNode;
  /** How many things in it wait for this seat. */
  waiting: number;
  /** Each change of this count brings the tab to the front. */
  summons: number;
}

interface SidePanel {
  tabs: { key: Tab; label: string; badge: number }[];
  tab: Tab;
  /** Whether a phone shows the tab, as a sheet. A laptop always does. */
  open: boolean;
  show(tab: Tab): void;
  close(): void;
}

export const SidePanelContext = createContext<SidePanel | null>(null);

export function useSidePanel(): SidePanel {
  const panel = use(SidePanelContext);
  if (!panel) throw new Error("This belongs inside a table’s shell.");
  return panel;
}

export function useSidePanelState(deals: Deals | undefined): SidePanel {
  const { journal, seat, practice, talk, onPaper, pause } = useTable();
  const phone = usePhone();
  // A learner needs to see what has just happened.
  const [tab, setTab] = useState<Tab>(practice || onPaper ? "history" : "talk");
  const [open, setOpen] = useState(false);
  function show(key: Tab): void {
    setTab(key);
    setOpen(phone);
  }

  const heard = messagesIn(journal).filter((message) => message.seat !== seat).length;
  const [read, setRead] = useState(heard);
  if (tab === "talk" && (open || !phone) && read !== heard) setRead(heard);

  const [summons, setSummons] = useState(deals?.summons);
  if (summons !== deals?.summons) {
    setSummons(deals?.summons);
    show("deals");
  }

  // A sheet would hide the news of a pause, and the button that ends an idle one.
  const paused = pause !== null;
  const [wasPaused, setWasPaused] = useState(paused);
  if (paused !== wasPaused) {
    setWasPaused(paused);
    if (paused) setOpen(false);
  }

  const waiting = (deals?.waiting ?? 0) + useInvitations().length;
  const dealsTab = { key: "deals" as const, label: "Deals", badge: waiting };
  return {
    tabs: [
      ...(onPaper ? [] : [{ key: "talk" as const, label: "Talk", badge: heard - read }]),
      ...(deals || talk.alliances !== false ? [dealsTab] : []),
      { key: "history", label: "History", badge: 0 },
    ],
    tab,
    open,
    show,
    close: () => setOpen(false),
  };
}
