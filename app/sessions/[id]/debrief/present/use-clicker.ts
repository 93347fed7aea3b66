import { send } from "@/app/_live/send";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import type { PresentCommand } from "@/lib/exports/present/commands";
import { presentSlides } from "./actions";

export type Ask = (command: PresentCommand) => Promise<boolean>;

/** Makes a clicker's keys turn an activity's slides, and gives the way to ask for anything else. */
export function useClicker(sessionId: string, activity: number, canFocus: boolean): Ask {
  const ask: Ask = (command) => send((id) => presentSlides(sessionId, { id, activity, command }));
  const next = (): unknown => ask({ type: "next" });
  const previous = (): unknown => ask({ type: "previous" });
  const blank = (): unknown => ask({ type: "blank" });
  const focus = canFocus && ((): unknown => ask({ type: "focus", seat: "next" }));
  useKeys({
    arrowright: next,
    arrowdown: next,
    pagedown: next,
    " ": next,
    arrowleft: previous,
    arrowup: previous,
    pageup: previous,
    f: focus,
    // What a clicker's "start the show" button sends.
    f5: focus,
    b: blank,
    ".": blank,
  });
  return ask;
}
