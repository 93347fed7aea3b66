"use client";

import { useCallback, useEffect, useState, type ReactNode } from "react";
import { useLive } from "@/app/_live/use-live";
import { preloadScreen } from "@/app/_ui/charts/chart-view";
import type { ActivityName, DebriefScreen } from "@/lib/analysis/screen";
import type { Frame } from "@/lib/live/frames";
import { RevealButton } from "../reveal-button";
import { addressOf, type Place } from "./address";
import { ClassView } from "./class-view";
import type { PoolChoice } from "./pool-switch";
import { TableView } from "./table-view";
import { Toolbar } from "./toolbar";

interface DebriefPageProps {
  place: Place;
  activities: ActivityName[];
  tableNumbers: number[];
  attended: boolean;
  pool: PoolChoice | null;
  hasReflections: boolean;
  first: Frame<DebriefScreen>;
}

export function DebriefPage({ first, attended, ...toolbar }: DebriefPageProps): ReactNode {
  const { place } = toolbar;
  // When the server renders the page again, as when pseudonyms are turned on, the streamed screen
  // is dropped.
  const [followed, setFollowed] = useState<{ after: typeof first; screen: DebriefScreen }>();
  const screen = followed?.after === first ? followed.screen : (first.screen as DebriefScreen);
  const setScreen = useCallback(
    (screen: DebriefScreen) => setFollowed({ after: first, screen }),
    [first],
  );
  const playing = screen.tables.some(({ status }) => status === "playing");
  const table = screen.tables.find(({ number }) => number === place.table);
  const kind = screen.tables[0]?.charts[0]?.kind;
  useEffect(() => preloadScreen(kind), [kind]);
  return (
    <main className="mx-auto w-full max-w-[110rem] space-y-4 p-4">
      {(playing || screen.unrevealed) && (
        <Follow
          key={first.now}
          url={addressOf(place, "/stream")}
          first={first}
          onScreen={setScreen}
        />
      )}
      <Toolbar {...toolbar} simulated={screen.simulated} />
      {screen.unrevealed && (
        <section aria-label="Reveal" className="panel flex flex-wrap items-center gap-3 p-4">
          <p className="min-w-60 flex-1">
            <strong>The points are still secret.</strong> Scores, charts, slides, files and reports
            fill in when you reveal them.
          </p>
          <RevealButton
            sessionId={place.sessionId}
            activity={place.activity}
            {...screen.unrevealed}
          />
        </section>
      )}
      {table ? (
        <TableView place={place} table={table} />
      ) : (
        <ClassView place={place} screen={screen} attended={attended} />
      )}
    </main>
  );
}

interface FollowProps {
  url: string;
  first: Frame<DebriefScreen>;
  onScreen: (screen: DebriefScreen) => void;
}

/** A component of its own, so that the stream closes once nothing more can change. */
function Follow({ url, first, onScreen }: FollowProps): null {
  const { screen } = useLive({ kind: "debrief", url, first });
  useEffect(() => onScreen(screen), [screen, onScreen]);
  return null;
}
