// The slide that is up, what can be done with it, and its notes.

import clsx from "clsx";
import { ChevronLeft, ChevronRight, EyeOff, LoaderCircle, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { SlidePicture } from "@/app/_ui/slide-picture";
import { REPEATABLE } from "@/app/_ui/controls/sending";
import type { CurrentSlide, PresenterScreen } from "@/lib/live/slides-source";
import { SpeakerNotes } from "./speaker-notes";
import type { Ask } from "./use-clicker";

interface SlideControlsProps {
  screen: PresenterScreen;
  live: boolean;
  ask: Ask;
}

const NO_SLIDE: Record<PresenterScreen["state"], ReactNode> = {
  making: (
    <>
      <LoaderCircle className="size-5 animate-spin" />
      Making the slides…
    </>
  ),
  failed: "The slides could not be made. Click Update slides to try again.",
  ready: "Tick the slides that you want to show.",
};

export function SlideControls({ screen, live, ask }: SlideControlsProps): ReactNode {
  const { current, next, slides, blank, isFirst, state } = screen;
  if (!current) {
    return (
      <p className="panel flex min-h-48 items-center justify-center gap-2 p-4 text-soft">
        {NO_SLIDE[state]}
      </p>
    );
  }
  const picked = slides.filter((slide) => slide.picked);
  const number = picked.findIndex(({ id }) => id === current.id) + 1;
  const reveals = slides.some(({ follows }) => follows === current.id);
  return (
    <div className="grid min-h-0 grid-cols-1 gap-3 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)] lg:grid-rows-[minmax(0,1fr)]">
      <div className="flex min-h-0 flex-col gap-3">
        <section aria-label="This slide">
          <SlidePicture
            picture={current}
            className={clsx(
              "w-full rounded-lg border shadow-card",
              live && "ring-2 ring-accent",
              blank && "opacity-40",
            )}
          />
        </section>
        <div className="flex items-center gap-2">
          <Button
            size="large"
            disabled={isFirst}
            {...REPEATABLE}
            onClick={() => ask({ type: "previous" })}
          >
            <ChevronLeft />
            Back
          </Button>
          <p className="flex-1 text-center text-sm font-medium tabular-nums">
            {number > 0 ? `${number} of ${picked.length}` : "Not ticked"}
          </p>
          {live && (
            <Button
              tone="quiet"
              aria-label={blank ? "Show the slide" : "Blank the projector"}
              shortcut="B"
              onClick={() => ask({ type: "blank" })}
            >
              <EyeOff />
              <span className="max-sm:hidden">{blank ? "Show" : "Blank"}</span>
            </Button>
          )}
          <Button
            size="large"
            tone={live ? "primary" : "plain"}
            disabled={!next}
            {...REPEATABLE}
            onClick={() => ask({ type: "next" })}
          >
            {reveals && next ? "Reveal" : "Next"}
            <ChevronRight />
          </Button>
        </div>
        {reveals && <RoomGuess screen={screen} live={live} ask={ask} />}
        {current.seats.length > 0 && <Focus current={current} ask={ask} />}
        {!reveals && (
          <p className="truncate text-sm text-soft">
            {next ? `Next: ${next}` : "This is the last slide."}
          </p>
        )}
      </div>
      <SpeakerNotes key={current.id} notes={current.notes} />
    </div>
  );
}

function RoomGuess({ screen: { turnout }, live, ask }: SlideControlsProps): ReactNode {
  if (!live)
    return <p className="text-sm text-soft">Once you present, students’ devices ask this.</p>;
  return (
    <div className="flex items-center justify-between gap-3 rounded-lg bg-call px-4 py-2">
      <p role="status" className="font-medium">
        {!turnout
          ? "The room has had its answer, so this question is closed."
          : turnout.of > 0
            ? `${turnout.answered} of ${turnout.of} have answered`
            : "No device is free to answer. Ask for a show of hands."}
      </p>
      {!turnout && (
        <Button onClick={() => ask({ type: "askAgain" })}>
          <RotateCcw />
          Ask again
        </Button>
      )}
    </div>
  );
}

function Focus({ current, ask }: { current: CurrentSlide; ask: Ask }): ReactNode {
  return (
    <div role="group" aria-label="Follow a player" className="flex flex-wrap items-center gap-1.5">
      <Button
        tone="quiet"
        shortcut="F"
        {...REPEATABLE}
        onClick={() => ask({ type: "focus", seat: "next" })}
      >
        Follow
      </Button>
      {current.seats.map(({ seat, name }) => (
        <Button
          key={seat}
          translate="no"
          tone={seat === current.focus ? "primary" : "plain"}
          aria-pressed={seat === current.focus}
          className="max-md:min-h-11"
          onClick={() => ask({ type: "focus", seat: seat === current.focus ? null : seat })}
        >
          <span className="max-w-40 truncate">{name}</span>
        </Button>
      ))}
    </div>
  );
}
