import { useEffect } from "react";
import { isCharacter, keyName } from "@/app/_ui/hooks/key-name";
import { toast } from "@/app/_ui/controls/toasts";
import { isPlain, shortcutFor, TEXT_BOX } from "@/app/_ui/hooks/use-keys";
import { LETTER_WAIT_MS, Typing } from "./typing";

const TOLD_EVERY_MS = 5000;

// This is shared between tables, since a new game may replace a survey while someone is typing.
const typing = new Typing();
if (typeof window !== "undefined") {
  window.addEventListener("input", ({ target, timeStamp }) => {
    if (target instanceof Element && target.matches(TEXT_BOX)) typing.wroteInBox(timeStamp);
  });
}

/** Stops keys from making moves when someone is typing prose but the focus is not in a text box. */
export function useProseGuard(): void {
  useEffect(() => {
    let waiting: ReturnType<typeof setTimeout> | undefined;
    let toldAt = -Infinity;

    function stop(): void {
      typing.stop();
      clearTimeout(waiting);
    }

    function onKey(event: KeyboardEvent): void {
      const { key, target, timeStamp: at } = event;
      if (key === "Escape" || key === "Tab") return stop();
      if (!isPlain(event) || (target instanceof Element && target.matches(TEXT_BOX))) return;
      // A letter would choose from a closed list, and some lists act as soon as one has chosen.
      if (target instanceof HTMLSelectElement && isCharacter(key)) event.preventDefault();

      const shortcut = shortcutFor(event);
      const does = shortcut ? (shortcut.picks ? "pick" : "move") : "nothing";
      const reading = typing.read({ key, at, does });
      if (reading === "shortcut") return;
      // Enter and Space would otherwise press whichever button has the focus.
      event.preventDefault();
      event.stopPropagation();
      if (reading === "again") return;
      clearTimeout(waiting);
      if (reading === "wait" && shortcut) {
        // It answers the question that was on the screen when the key went down.
        waiting = setTimeout(shortcut.run, LETTER_WAIT_MS);
        showPressed(keyName(event));
      } else if (at - toldAt > TOLD_EVERY_MS) {
        toldAt = at;
        toast("To write, click the message box first. To play by keyboard, press Esc.");
      }
    }

    const leaving = new AbortController();
    const listening = { capture: true, signal: leaving.signal };
    document.addEventListener("keydown", onKey, listening);
    document.addEventListener("pointerdown", stop, listening);
    return () => {
      leaving.abort();
      clearTimeout(waiting);
    };
  }, []);
}

function showPressed(key: string): void {
  document
    .querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`)
    ?.animate({ filter: ["brightness(0.75)", "brightness(0.9)"] }, LETTER_WAIT_MS);
}
