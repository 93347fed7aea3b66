// The one place on the screen that shows a seat's secrets. It looks the same for every job.

import clsx from "clsx";
import { FolderLock } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Peek } from "@/app/_table/input/use-peek";
import { PhraseText } from "@/app/_ui/table/seats";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import { briefingOf } from "@/lib/games/cook-the-books/briefing";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import paper from "./paper.module.css";
import { Stamp } from "./stamp";

interface FileProps {
  peek: Peek;
  /** Whether its latest note has yet to be seen. */
  unread: boolean;
  onRead(): void;
}

export function File({ peek, unread, onRead }: FileProps): ReactNode {
  const { view, seat } = useTable<CookTheBooks>();
  const own = view.dossiers.find((dossier) => dossier.seat === seat);
  const { shown: open, setShown: setOpen } = peek;
  useEffect(() => {
    if (open && unread) onRead();
  }, [open, unread, onRead]);

  const toggle = (): void => setOpen(!open);
  useKeys({ f: own && toggle });

  const briefing = open && own ? briefingOf(view, own) : null;
  return (
    <section
      aria-label="Your file"
      className={clsx(
        paper.tray,
        "relative grid rounded-xl border border-status/40 bg-[color-mix(in_srgb,var(--color-status)_14%,var(--color-card))] p-1.5 shadow-card",
      )}
    >
      <div aria-live="polite" className="grid">
        {briefing && (
          <div className="animate-rise rounded-lg bg-card px-3 py-1.5 text-[13px] leading-snug">
            <h2 className="text-lg">{briefing.title}</h2>
            <p>
              <PhraseText phrase={briefing.aim} />
            </p>
            <p className="mt-1 border-t pt-1 font-medium">
              <PhraseText phrase={briefing.note} />
            </p>
          </div>
        )}
      </div>
      <button
        type="button"
        disabled={!own}
        aria-expanded={open}
        aria-keyshortcuts="F"
        aria-label={open ? "Close your file" : "Open your file"}
        onClick={toggle}
        className="absolute inset-0 flex items-center justify-evenly gap-3 rounded-xl px-4 text-left"
      >
        {open ? (
          <span className="absolute top-3 right-4 text-xs text-soft">Close</span>
        ) : (
          <>
            <span>
              <span className="flex items-center gap-2 font-display text-xl font-semibold">
                <FolderLock className="size-5 text-status" />
                Your file
                <kbd
                  aria-hidden
                  className="rounded border border-current/40 px-1 font-sans text-[10px] font-medium max-md:hidden"
                >
                  F
                </kbd>
              </span>
              <span className="mt-1 block max-w-56 text-sm">
                {own
                  ? "Shield your screen, then open it. It closes again by itself."
                  : "Your job arrives when everyone has a company."}
              </span>
              {own && unread && (
                <span className="mt-1.5 inline-block animate-pop rounded-full bg-accent px-2 text-xs leading-5 font-medium text-on-accent">
                  {view.rounds.length === 0 ? "Your job is inside" : "New note"}
                </span>
              )}
            </span>
            <Stamp text="Private" className="text-lg text-bad" />
          </>
        )}
      </button>
    </section>
  );
}
