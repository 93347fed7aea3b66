// The slide that is up, its notes, and the one to come.

import clsx from "clsx";
import { ChevronLeft, ChevronRight, EyeOff, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { SlidePicture } from "@/app/_ui/slide-picture";
import type { PresenterScreen } from "@/lib/live/slides-source";
import type { Ask } from "./use-clicker";

interface LecternProps {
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

export function SlideControls({ screen, live, ask }: LecternProps): ReactNode {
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
  return (
    <div className="grid min-h-0 grid-cols-1 gap-3 lg:grid-cols-[minmax(0,5fr)_minmax(0,2fr)] lg:grid-rows-[auto_minmax(0,1fr)]">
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
      <div className="flex flex-col gap-3">
        <section aria-label="Next slide" className="max-lg:hidden">
          <h3 className="eyebrow mb-1">Next</h3>
          {next ? (
            <SlidePicture picture={next} className="w-full rounded-lg border" />
          ) : (
            <p className="flex aspect-video items-center justify-center rounded-lg bg-well text-sm text-soft">
              This is the last slide.
            </p>
          )}
        </section>
        <div className="grid grid-cols-2 gap-2">
          <Button size="large" disabled={isFirst} onClick={() => ask({ type: "previous" })}>
            <ChevronLeft />
            Back
          </Button>
          <Button size="large" disabled={!next} onClick={() => ask({ type: "next" })}>
            Next
            <ChevronRight />
          </Button>
          {live && (
            <Button className="col-span-2" shortcut="B" onClick={() => ask({ type: "blank" })}>
              <EyeOff />
              {blank ? "Show the slide" : "Blank the projector"}
            </Button>
          )}
        </div>
        <p className="text-center text-sm font-medium tabular-nums">
          {number > 0 ? `Slide ${number} of ${picked.length}` : "This slide is not ticked"}
        </p>
        <p className="text-center text-xs text-soft max-lg:hidden">
          A clicker or the arrow keys turn the slides, here or on the projector page.
        </p>
      </div>
      <section
        key={current.id}
        aria-label="Speaker’s notes"
        tabIndex={0}
        className="panel min-h-32 space-y-1.5 overflow-y-auto px-4 py-3 lg:col-span-2"
      >
        <h3 className="eyebrow">Speaker’s notes</h3>
        {current.notes.map((note, index) => (
          <p key={index}>{note}</p>
        ))}
      </section>
    </div>
  );
}
