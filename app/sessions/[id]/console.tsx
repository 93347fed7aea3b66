"use client";

// The console's one live connection, which all of its pages share.

import { useParams } from "next/navigation";
import { createContext, use, type PropsWithChildren, type ReactNode } from "react";
import { ConnectionBar } from "@/app/_live/connection-bar";
import { send } from "@/app/_live/send";
import { useLive } from "@/app/_live/use-live";
import { useUntilShown } from "@/app/_live/use-until-shown";
import { showSending } from "@/app/_ui/controls/sending";
import { RenderedAtContext } from "@/app/_ui/time/server-clock";
import type { ConsoleScreen } from "@/lib/live/console/console-screen";
import type { Frame } from "@/lib/live/frames";
import type { JournalItem } from "@/lib/tables/journal";
import type { InstructorCommand } from "@/lib/tables/requests";
import { controlTables } from "./actions";
import { useSecrets } from "./use-secrets";

export interface ConsoleHandle extends ConsoleScreen {
  /** Of the table whose page is open; null until it has come. */
  journal: JournalItem[] | null;
  /** For one table by its id, or for all. */
  control(table: string | null, command: InstructorCommand): Promise<boolean>;
  showSecrets(shown: boolean): void;
}

const ConsoleContext = createContext<ConsoleHandle | null>(null);

export function useConsole(): ConsoleHandle {
  const handle = use(ConsoleContext);
  if (!handle) throw new Error("This belongs in the console.");
  return handle;
}

export function ConsoleProvider({
  first,
  children,
}: PropsWithChildren<{ first: Frame<ConsoleScreen> }>): ReactNode {
  const { id, table = "" } = useParams<{ id: string; table?: string }>();
  const secrets = useSecrets();
  const query = new URLSearchParams({ table, secrets: String(secrets.askedAt) });
  const live = useLive({
    kind: "console",
    url: `/sessions/${id}/stream?${query.toString()}`,
    first,
  });
  const { screen, journal, journalId, connected } = secrets.fitToShow(live);
  const untilShown = useUntilShown(live.screen, live.journal);

  const open = screen.activity?.tables.find(({ number }) => String(number) === table);
  const handle: ConsoleHandle = {
    ...screen,
    journal: open && journalId.startsWith(open.id) ? journal : null,
    control(table, command) {
      const taken = send((commandId) => controlTables(id, { id: commandId, table, command }));
      void showSending(untilShown(taken));
      return taken;
    },
    showSecrets: (shown) => (shown ? secrets.show(live) : secrets.hide()),
  };
  return (
    <RenderedAtContext value={first.now}>
      <ConnectionBar connected={connected} unsaved={screen.unsaved} />
      <ConsoleContext value={handle}>{children}</ConsoleContext>
    </RenderedAtContext>
  );
}
