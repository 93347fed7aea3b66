import clsx from "clsx";
import { use, useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { tableTitle, useTable } from "@/app/_games/screens";
import { Countdown, useMsLeft } from "@/app/_ui/time/countdown";
import { useKeys, type KeyHandlers } from "@/app/_ui/hooks/use-keys";
import { useTitle } from "@/app/_ui/hooks/use-title";
import type { Deadline } from "@/lib/live/screens";
import { chime } from "./notices/chime";
import { Lapse } from "./notices/lapse";
import { SayQuestionContext } from "./notices/narrator";
import { FOCUS_HOME } from "./input/use-kept-focus";

/** Long enough that a click meant for the last question does not land on the next. */
const SETTLE_MS = 350;
const WARNING_MS = 10_000;

export interface TurnAlert {
  /** The prompt's id. A new one rings again. */
  id: string;
  /** For the tab's title: "Your turn". It must hold no secret. */
  title: string;
  /** Set for a question that comes too often to play the chime each time. */
  silent?: boolean;
}

interface AskBarProps {
  /** Null while the table is not waiting for this seat. */
  alert: TurnAlert | null;
  /** The id of the game's timer to show. */
  timer?: string;
  /** What is asked, or what the table is waiting for. */
  text: ReactNode;
  /** Its buttons. They are disabled while a move is on its way. */
  children?: ReactNode;
  /** The buttons' shortcuts. They work exactly when the buttons do. */
  keys?: KeyHandlers;
}

/** False for a moment after `id` changes. */
export function useSettled(id: string | null): boolean {
  const [settledId, setSettledId] = useState(id);
  useEffect(() => {
    const settling = setTimeout(() => setSettledId(id), SETTLE_MS);
    return () => clearTimeout(settling);
  }, [id]);
  return settledId === id;
}

/**
 * The one line that says what is asked. It also gets the player's attention, by the tab's title and
 * a sound.
 */
export function AskBar({
  alert: wanted,
  timer,
  text,
  children,
  keys = {},
}: AskBarProps): ReactNode {
  const table = useTable();
  const { timers, prompts, busy, status, pause } = table;
  const alert = status === "playing" && !pause ? wanted : null;
  const id = alert?.id ?? null;
  const settled = useSettled([id, ...prompts.map((prompt) => prompt.id)].join());
  // A key whose button is not ready is swallowed, or it would press whatever has the focus.
  const guarded = Object.entries(keys).map(([key, run]) => [
    key,
    () => settled && !busy && run && run(),
  ]);
  useKeys(pause ? {} : Object.fromEntries(guarded));
  const deadline = timer === undefined ? undefined : timers[timer];

  const ring = useEffectEvent(() => alert && !alert.silent && chime());
  useEffect(() => void ring(), [id]);
  useTitle(`${alert ? `● ${alert.title} · ` : ""}${tableTitle(table)}`);

  const sayQuestion = use(SayQuestionContext);
  const words = useRef<HTMLDivElement>(null);
  useEffect(
    () => sayQuestion({ id: id ?? "", text: words.current?.textContent ?? "" }),
    [sayQuestion, id, text, status],
  );

  return (
    <section
      {...FOCUS_HOME}
      aria-label="What you are asked"
      aria-describedby="question"
      className={clsx(
        "relative flex min-h-14 shrink-0 flex-wrap items-center gap-x-3 gap-y-1.5 rounded-xl border px-4 py-2 -outline-offset-1 transition-colors phone:gap-x-2 phone:px-2.5 phone:py-1.5",
        alert ? "border-status/60 bg-call shadow-card" : "bg-card",
      )}
    >
      <Lapse />
      <div
        ref={words}
        id="question"
        className={clsx(
          "min-w-48 flex-1 text-[15px] leading-snug phone:min-w-40 phone:grow-999 phone:text-sm phone:leading-4.5",
          alert || status === "stopped" ? "font-medium" : "text-soft",
        )}
      >
        {status === "stopped"
          ? "The instructor stopped this game. Keep this page open for the next one."
          : text}
      </div>
      {status !== "stopped" && (
        <fieldset
          disabled={busy}
          className={clsx(
            "flex min-w-0 flex-wrap items-center gap-2 max-md:order-last max-md:empty:hidden max-md:has-[>:nth-child(2)]:w-full phone:grow phone:gap-1.5 phone:*:grow",
            !settled && "pointer-events-none",
          )}
        >
          {children}
        </fieldset>
      )}
      {deadline && <Countdown deadline={deadline} calm={!alert} />}
      {deadline && alert && <TimeWarning deadline={deadline} />}
    </section>
  );
}

/** A countdown is not read out, so a screen reader is told once, near the end of a long one. */
function TimeWarning({ deadline }: { deadline: Deadline }): ReactNode {
  const isNear = useMsLeft(deadline) <= WARNING_MS && deadline.ms > WARNING_MS;
  return (
    <span aria-live="assertive" className="sr-only">
      {isNear && `${WARNING_MS / 1000} seconds left.`}
    </span>
  );
}
