// The one place on the screen that shows a seat's secrets. It looks the same for every job.

import clsx from "clsx";
import { FolderLock } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Peek } from "@/app/_table/input/use-peek";
import { usePhone } from "@/app/_table/phone/use-phone";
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

  const phone = usePhone();
  return (
    <section
      aria-label="Your file"
      className={clsx(
        paper.tray,
        "relative grid rounded-xl border border-status/40 bg-[color-mix(in_srgb,var(--color-status)_14%,var(--color-card))] p-1.5 shadow-card phone:rounded-lg",
      )}
    >
      {!phone && <FilePage open={open} />}
      <button
        type="button"
        disabled={!own}
        aria-expanded={open}
        aria-keyshortcuts="F"
        aria-label={open ? "Close your file" : "Open your file"}
        onClick={toggle}
        className="absolute inset-0 flex items-center justify-evenly gap-3 rounded-xl px-4 text-left phone:px-0 phone:text-center"
      >
        {open ? (
          <span className="absolute top-3 right-4 text-xs text-soft phone:static phone:font-semibold phone:text-ink">
            Close
          </span>
        ) : (
          <>
            <span>
              <span className="flex items-center gap-2 font-display text-xl font-semibold phone:flex-col phone:gap-0.5 phone:text-xs">
                <FolderLock className="size-5 text-status" />
                Your file
                <kbd
                  aria-hidden
                  className="rounded border border-current/40 px-1 font-sans text-[10px] font-medium max-md:hidden phone:hidden"
                >
                  F
                </kbd>
              </span>
              <span className="mt-1 block max-w-56 text-sm phone:hidden">
                {own
                  ? "Shield your screen, then open it. It closes again by itself."
                  : "Your job arrives when everyone has a company."}
              </span>
              {own && unread && (
                <span className="mt-1.5 inline-block animate-pop rounded-full bg-accent px-2 text-xs leading-5 font-medium text-on-accent phone:mt-0.5 phone:block phone:px-1.5 phone:text-[10px] phone:leading-4">
                  {view.rounds.length === 0
                    ? phone
                      ? "Your job"
                      : "Your job is inside"
                    : "New note"}
                </span>
              )}
            </span>
            <Stamp text="Private" className="text-lg text-bad phone:hidden" />
          </>
        )}
      </button>
    </section>
  );
}

/** What is in the file. A phone shows it in the middle, where there is room. */
export function FilePage({ open }: { open: boolean }): ReactNode {
  const { view, seat } = useTable<CookTheBooks>();
  const own = view.dossiers.find((dossier) => dossier.seat === seat);
  const briefing = open && own ? briefingOf(view, own) : null;
  return (
    <div
      aria-live="polite"
      className="grid phone:sticky phone:top-0 phone:z-20 phone:empty:absolute"
    >
      {briefing && (
        <div
          data-needed
          className="animate-rise rounded-lg bg-card px-3 py-1.5 text-[13px] leading-snug phone:rounded-xl phone:border-2 phone:border-status/60 phone:leading-4"
        >
          <h2 className="text-lg phone:text-base">{briefing.title}</h2>
          <p>
            <PhraseText phrase={briefing.aim} />
          </p>
          <p className="mt-1 border-t pt-1 font-medium">
            <PhraseText phrase={briefing.note} />
          </p>
        </div>
      )}
    </div>
  );
}
