"use client";

import { useMemo, type ReactNode } from "react";
import { ConnectionBar } from "@/app/_live/connection-bar";
import { send } from "@/app/_live/send";
import { useLive } from "@/app/_live/use-live";
import { ExitContext } from "@/app/_table/exit";
import { TableScreen } from "@/app/_table/table-screen";
import { RenderedAtContext } from "@/app/_ui/time/server-clock";
import { onDemand } from "@/app/_ui/page/on-demand";
import type { Frame } from "@/lib/live/frames";
import type { StudentScreen } from "@/lib/live/screens";
import { sendRequest } from "./actions";
import { Leave } from "./join/leave";
import { WaitingRoom } from "./waiting-room";

const AfterGameBar = onDemand(() => import("./survey/after-game-bar"));
const Guess = onDemand(() => import("./guess/guess"));
const ReadyCheckPrompt = onDemand(() => import("./ready-check/ready-check"));

const HEARTBEAT_MS = 14_000;

/** Driven by arriving frames, because a browser slows the timers of a tab that is out of sight. */
function heartbeat(url: string): () => void {
  let lastAt = performance.now();
  return () => {
    if (performance.now() - lastAt < HEARTBEAT_MS) return;
    lastAt = performance.now();
    fetch(url, { method: "HEAD", signal: AbortSignal.timeout(HEARTBEAT_MS) }).catch(
      () => undefined,
    );
  };
}

export function StudentPage({
  first,
  code,
}: {
  first: Frame<StudentScreen>;
  code: string;
}): ReactNode {
  const url = `/play/${code}/stream`;
  const onFrame = useMemo(() => heartbeat(url), [url]);
  const live = useLive({ kind: "table", url, first, onFrame });
  const { screen, journal, journalId, content, connected } = live;
  const { table } = screen;
  const offers = Object.values(screen.afterGame).some(Boolean) && (
    <AfterGameBar code={code} offers={screen.afterGame} />
  );
  return (
    <RenderedAtContext value={first.now}>
      <ConnectionBar connected={connected} unsaved={screen.unsaved} />
      {screen.readyCheck && <ReadyCheckPrompt code={code} check={screen.readyCheck} />}
      {screen.guess && <Guess key={screen.guess.id} code={code} guess={screen.guess} />}
      {table ? (
        <ExitContext value={<Leave code={code} name={screen.name} brief />}>
          {/* The key leaves nothing of one table or seat on the screen of the next. */}
          <TableScreen
            key={journalId}
            simulated={screen.simulated}
            scene={table}
            journal={journal}
            content={content}
            onRequest={(request) =>
              send((id) => sendRequest(code, { table: table.id, id, request }))
            }
          />
          {offers}
        </ExitContext>
      ) : (
        <WaitingRoom screen={screen} offers={offers} />
      )}
    </RenderedAtContext>
  );
}
