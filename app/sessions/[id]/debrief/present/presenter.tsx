"use client";

import { ExternalLink, Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useLive } from "@/app/_live/use-live";
import { Button, buttonClass } from "@/app/_ui/controls/button";
import { Tag } from "@/app/_ui/controls/tag";
import type { Frame } from "@/lib/live/frames";
import type { PresenterScreen } from "@/lib/live/slides-source";
import { addressOf, type Place } from "../address";
import { BackToDebrief } from "../back-to-debrief";
import { SlideControls } from "./slide-controls";
import { SlideList } from "./slide-list";
import { useClicker } from "./use-clicker";

interface PresenterProps {
  place: Place;
  first: Frame<PresenterScreen>;
}

export function Presenter({ place, first }: PresenterProps): ReactNode {
  const { sessionId, activity } = place;
  const { screen } = useLive({
    kind: "presenter",
    url: addressOf(place, "/present/stream"),
    first,
  });
  const ask = useClicker(sessionId, activity, Boolean(screen.current?.seats.length));
  const { onProjector, slides } = screen;
  const live = onProjector === activity;
  return (
    <main className="mx-auto flex w-full max-w-[110rem] flex-col gap-3 p-4 lg:h-[calc(100dvh-3rem)]">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <BackToDebrief place={place} />
        <h2 className="text-2xl max-sm:sr-only">Present</h2>
        <p role="status" className="flex-1 text-sm text-soft max-md:order-last max-md:basis-full">
          {live ? (
            <Tag tone="good">{screen.blank ? "The projector is blank" : "On the projector"}</Tag>
          ) : onProjector ? (
            `The projector is showing game ${onProjector}’s slides.`
          ) : (
            "A preview. The projector shows no slide until you start."
          )}
        </p>
        <a
          href={`/projector/${sessionId}`}
          target="projector"
          className={`${buttonClass()} max-md:hidden`}
        >
          <ExternalLink />
          Open the projector page
        </a>
        <Button
          tone={live ? "plain" : "primary"}
          disabled={!live && slides.length === 0}
          onClick={() => ask({ type: live ? "stop" : "start" })}
        >
          {live ? <Square /> : <Play />}
          {live ? "Stop presenting" : "Start presenting"}
        </Button>
      </div>
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <SlideControls screen={screen} live={live} ask={ask} />
        <SlideList place={place} screen={screen} ask={ask} />
      </div>
    </main>
  );
}
