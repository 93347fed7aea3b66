// The lesson in its order, with every other slide folded under it.

import clsx from "clsx";
import { Plus, RefreshCw } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import type { OwnSlideDraft, PresenterScreen } from "@/lib/live/slides-source";
import { PseudonymsSwitch, usePseudonyms } from "../../settings/pseudonyms-switch";
import type { Place } from "../address";
import { LessonOrder } from "./lesson-order";
import { OwnSlideDialog } from "./own/own-slide-dialog";
import { SlideRow } from "./slide-row";
import type { Ask } from "./use-clicker";

interface SlideListProps {
  place: Place;
  screen: PresenterScreen;
  ask: Ask;
}

export function SlideList({ place, screen, ask }: SlideListProps): ReactNode {
  const { slides, current, state } = screen;
  const pseudonyms = usePseudonyms();
  const [editing, setEditing] = useState<OwnSlideDraft | "new" | null>(null);
  const list = useRef<HTMLDivElement>(null);
  // Only the list scrolls. On a phone, where it does not, the page must stay on the buttons.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!row || !list.current) return;
    const top = row.getBoundingClientRect().top - list.current.getBoundingClientRect().top;
    const { clientHeight } = list.current;
    if (top < 0 || top + row.offsetHeight > clientHeight)
      list.current.scrollTop += top - clientHeight / 3;
  }, [current?.id]);

  const others = slides.filter(({ picked, follows }) => !picked && !follows);
  const row = { current: current?.id, ask, onEdit: setEditing };
  return (
    <section aria-label="Slides" className="panel flex min-h-0 flex-col">
      <header className="flex items-center border-b py-2 pr-2 pl-4">
        <h3 className="flex-1 font-display text-lg font-semibold">The lesson</h3>
        <Button tone="quiet" disabled={slides.length === 0} onClick={() => setEditing("new")}>
          <Plus />
          Add a slide
        </Button>
      </header>
      <div ref={list} className="relative min-h-0 flex-1 overflow-y-auto p-2">
        <LessonOrder slides={slides.filter(({ picked }) => picked)} {...row} />
        {others.length > 0 && (
          <details className="mt-2 border-t pt-1">
            <summary className="cursor-pointer rounded-lg p-2 text-sm font-medium max-md:py-3">
              More slides ({others.length})
            </summary>
            {[...new Set(others.map(({ section }) => section))].map((section) => (
              <div key={section} role="group" aria-label={section}>
                <h4 className="eyebrow px-2 pt-3 pb-1">{section}</h4>
                {others
                  .filter((slide) => slide.section === section)
                  .map((slide) => (
                    <SlideRow key={slide.id} slide={slide} {...row} />
                  ))}
              </div>
            ))}
          </details>
        )}
      </div>
      <footer className="flex flex-wrap items-center justify-between gap-x-2 border-t py-2 pr-2 pl-4">
        <PseudonymsSwitch {...pseudonyms} />
        <Button
          tone="quiet"
          aria-label="Update slides"
          title="Update slides, with the latest moves and survey answers"
          onClick={() => ask({ type: "update" })}
        >
          <RefreshCw className={clsx(state === "making" && "animate-spin")} />
          {state === "failed" && "Update slides"}
        </Button>
        {state === "failed" && slides.length > 0 && (
          <p role="alert" className="text-sm font-medium text-bad">
            The slides could not be brought up to date.
          </p>
        )}
      </footer>
      {editing && (
        <OwnSlideDialog
          place={place}
          slide={editing === "new" ? null : editing}
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}
