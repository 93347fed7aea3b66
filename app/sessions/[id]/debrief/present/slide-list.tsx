import clsx from "clsx";
import { RefreshCw } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import type { ListedSlide, PresenterScreen } from "@/lib/live/slides-source";
import { PseudonymsSwitch, usePseudonyms } from "../../settings/pseudonyms-switch";
import type { Ask } from "./use-clicker";

export function SlideList({ screen, ask }: { screen: PresenterScreen; ask: Ask }): ReactNode {
  const { slides, current, state } = screen;
  const pseudonyms = usePseudonyms();
  const list = useRef<HTMLDivElement>(null);
  // Only the list scrolls. On a phone, where it does not, the page must stay on the buttons.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!row || !list.current) return;
    const { scrollTop, clientHeight } = list.current;
    if (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight)
      list.current.scrollTop = row.offsetTop - clientHeight / 3;
  }, [current?.id]);

  const pick = (some: ListedSlide[], picked: boolean): unknown =>
    ask({ type: "pick", slides: some.map(({ id }) => id), picked });
  const inDeck = slides.filter((slide) => slide.inDeck);
  const anyPicked = slides.some(({ picked }) => picked);
  return (
    <section aria-label="Slides" className="panel flex min-h-0 flex-col">
      <header className="space-y-1.5 border-b py-2.5 pr-2 pl-4">
        <div className="flex items-center">
          <h3 className="flex-1 font-display text-lg font-semibold">Slides</h3>
          <Button
            tone="quiet"
            size="small"
            disabled={slides.length === 0}
            onClick={() => (anyPicked ? pick(slides, false) : pick(inDeck, true))}
          >
            {anyPicked ? "Untick all" : "Tick the usual"}
          </Button>
          <Button
            tone="quiet"
            size="small"
            title="Bring in the latest moves and survey answers"
            onClick={() => ask({ type: "update" })}
          >
            <RefreshCw className={clsx(state === "making" && "animate-spin")} />
            Update slides
          </Button>
        </div>
        <PseudonymsSwitch {...pseudonyms} />
        {state === "failed" && slides.length > 0 && (
          <p role="alert" className="text-sm font-medium text-bad">
            The slides could not be brought up to date.
          </p>
        )}
      </header>
      <div ref={list} className="relative min-h-0 overflow-y-auto px-2 pb-2">
        {[...new Set(slides.map(({ section }) => section))].map((section) => (
          <div key={section} role="group" aria-label={section}>
            <h4 className="eyebrow px-2 pt-3 pb-1">{section}</h4>
            {slides
              .filter((slide) => slide.section === section)
              .map((slide) => (
                <Row
                  key={slide.id}
                  slide={slide}
                  current={slide.id === current?.id}
                  onPick={(picked) => pick([slide], picked)}
                  onGo={() => ask({ type: "go", slide: slide.id })}
                />
              ))}
          </div>
        ))}
      </div>
    </section>
  );
}

interface RowProps {
  slide: ListedSlide;
  current: boolean;
  onPick: (picked: boolean) => void;
  onGo: () => void;
}

function Row({ slide: { title, section, picked }, current, onPick, onGo }: RowProps): ReactNode {
  return (
    <div
      className={clsx(
        "flex items-center gap-2.5 rounded-lg px-2",
        current ? "bg-call" : "hover:bg-well",
      )}
    >
      <input
        type="checkbox"
        aria-label={`Include ${title}`}
        className="size-4 shrink-0"
        checked={picked}
        onChange={({ target }) => onPick(target.checked)}
      />
      <button
        aria-current={current}
        className={clsx(
          "min-w-0 flex-1 py-1.5 text-left text-sm",
          !picked && !current && "text-soft",
        )}
        onClick={onGo}
      >
        {title.replace(`${section}: `, "")}
      </button>
    </div>
  );
}
