"use client";

// Everything here is sized in em, and 1em is 27 px at 1080p. Nothing may be smaller than 0.9em.

import { useRouter } from "next/navigation";
import { useCallback, useEffect, useState, type ComponentProps, type ReactNode } from "react";
import { ConnectionBar } from "@/app/_live/connection-bar";
import { useLive } from "@/app/_live/use-live";
import { RenderedAtContext, useServerNow } from "@/app/_ui/time/server-clock";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import type { Briefing } from "@/lib/live/briefing";
import type { Frame } from "@/lib/live/frames";
import type { ProjectorScreen } from "@/lib/live/projector-source";
import type { Projection } from "@/lib/live/slides-source";
import { JoinView } from "./join-view";
import { ProgressView } from "./progress-view";
import { RulesView } from "./rules-view";
import { SeatingView } from "./seating-view";
import { ShowView } from "./show-view";

const VIEWS = ["join", "seating", "progress"] as const;
type View = (typeof VIEWS)[number];

/** Time for a class to find its tables. */
const SEATING_MS = 90_000;

const PAGE =
  "flex h-dvh flex-col gap-[0.7em] overflow-hidden p-[1.2em] text-[min(2.5vh,1.41vw)] leading-tight";

interface ProjectorProps {
  id: string;
  first: Frame<Projection>;
  /** Given while the address asks for the rules. */
  briefing: Briefing | null;
  address: string;
  qrCode: ReactNode;
}

export function Projector({ id, first, briefing, ...joining }: ProjectorProps): ReactNode {
  const { screen, connected } = useLive({
    kind: "projector",
    url: `/projector/${id}/stream`,
    first,
  });
  const router = useRouter();
  // The QR code comes with the page, so a new address needs a new page.
  useEffect(() => {
    if (screen.address !== joining.address) router.refresh();
  }, [screen.address, joining.address, router]);
  const showRules = (): void => router.replace(`/projector/${id}?rules`);
  const endRules = useCallback(() => router.replace(`/projector/${id}`), [router, id]);
  // A launch, or the start of the slides, takes the projector back from the rules.
  const hasMovedOn = stageOf(screen) !== stageOf(first.screen as Projection);
  useEffect(() => {
    if (briefing && hasMovedOn) endRules();
  }, [briefing, hasMovedOn, endRules]);
  useKeys({ r: briefing ? endRules : showRules });
  return (
    <RenderedAtContext value={first.now}>
      <ConnectionBar connected={connected} />
      {briefing ? (
        <main className={PAGE}>
          <RulesView {...briefing} onEnd={endRules} />
        </main>
      ) : screen.show ? (
        <ShowView id={id} show={screen.show} />
      ) : (
        <main className={PAGE}>
          {/* Each launch, and the end of its last game, takes the projector back from the clicker. */}
          <Views
            key={`${screen.room.activity?.launchedAt} ${isPlaying(screen.room)}`}
            screen={screen.room}
            onRules={showRules}
            {...joining}
          />
        </main>
      )}
    </RenderedAtContext>
  );
}

const stageOf = ({ room, show }: Projection): string =>
  `${room?.activity?.launchedAt} ${show?.activity}`;

const isPlaying = ({ activity }: ProjectorScreen): boolean =>
  activity?.tables.some(({ status }) => status === "playing") ?? false;

function Views({
  onRules,
  ...props
}: ComponentProps<typeof JoinView> & { onRules: () => void }): ReactNode {
  const { activity, code, simulated } = props.screen;
  const [clicked, setClicked] = useState<View | null>(null);
  const justLaunched = useServerNow() < (activity?.launchedAt ?? 0) + SEATING_MS;
  const seating = isPlaying(props.screen) && justLaunched && !simulated && !activity?.message;
  const view = clicked ?? (seating ? "seating" : "progress");
  function step(by: number): () => void {
    const next = activity ? VIEWS[VIEWS.indexOf(view) + by] : undefined;
    return () => (!next && by > 0 ? onRules() : setClicked(next ?? view));
  }
  useKeys({
    arrowright: step(1),
    pagedown: step(1),
    " ": step(1),
    arrowleft: step(-1),
    pageup: step(-1),
  });

  if (!activity || view === "join") return <JoinView {...props} />;
  return (
    <>
      {view === "seating" ? (
        <SeatingView activity={activity} />
      ) : (
        <ProgressView activity={activity} />
      )}
      <footer translate="no" className="text-center text-soft">
        {simulated ? "Simulated: played by bots." : `Join at ${props.address} with the code `}
        {!simulated && <strong className="tracking-widest text-ink">{code}</strong>}
      </footer>
    </>
  );
}
