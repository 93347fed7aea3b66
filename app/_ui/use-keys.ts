"use client";

import { useEffect, useEffectEvent } from "react";
import { isOn } from "./device-switch";

/** By `event.key` in lower case: "1", "u", "enter", " ". A falsy handler leaves its key alone. */
export type KeyHandlers = Record<string, (() => unknown) | false | null | undefined>;

const TAKES_TEXT = "textarea, select, input:not([type=checkbox], [type=radio])";
const SCROLLS = "[role=log]";
const TAKES_ENTER_AND_SPACE = "button, a, summary, input";

/** Someone who has tabbed to a control means that control; someone who last clicked one does not. */
let tabbing = false;
if (typeof window !== "undefined") {
  window.addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"), true);
  window.addEventListener("pointerdown", () => (tabbing = false), true);
  // A Space that comes a moment too late must not press whichever button was clicked last.
  window.addEventListener(
    "keydown",
    (event) => event.key === " " && isShortcut(event) && event.preventDefault(),
  );
}

function isShortcut({ target, key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"))
    return false;
  // Dictation and some screen readers type letters, so these must be able to be turned off.
  if (/^\S$/.test(key) && !isOn("shortcuts")) return false;
  if (!(target instanceof Element)) return true;
  if (target.matches(TAKES_TEXT)) return false;
  if (key.startsWith("Arrow") && target.matches(SCROLLS)) return false;
  return !(tabbing && (key === "Enter" || key === " ") && target.matches(TAKES_ENTER_AND_SPACE));
}

/** Keyboard shortcuts. None fires while someone is typing, or while a dialog is open. */
export function useKeys(handlers: KeyHandlers): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const handler = isShortcut(event) && handlers[event.key.toLowerCase()];
    if (!handler) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
