import { useEffect, useEffectEvent } from "react";
import { isOn } from "./device-switch";
import { isCharacter, keyName } from "./key-name";

/** By `keyName`: "1", "u", "enter", " ". A falsy handler leaves its key alone. */
export type KeyHandlers = Record<string, (() => unknown) | false | null | undefined>;

interface Shortcut {
  run: () => unknown;
  /** It only picks something, which can be taken back. */
  picks: boolean;
}

export const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio])";
const SCROLLS = "[role=log]";
const TAKES_ENTER_AND_SPACE = "button, a, summary, input";
/** Safari ends a composition before it reports the key that ended it, and marks the key only so. */
const IME_KEY_CODE = 229;

const listeners = new Set<(key: string) => Shortcut | null>();

/**
 * Enter and Space go to a control that was reached with Tab, but not to one that was merely clicked
 * last.
 */
let tabbing = false;
if (typeof window !== "undefined") {
  window.addEventListener("pointerdown", () => (tabbing = false), true);
  window.addEventListener(
    "keydown",
    (event) => {
      // An Esc or an Enter that belongs to an input method means nothing to any part of the page.
      if (event.isComposing || event.keyCode === IME_KEY_CODE) event.stopPropagation();
      else tabbing ||= event.key === "Tab";
    },
    true,
  );
  window.addEventListener("keydown", (event) => {
    const shortcut = shortcutFor(event);
    // A Space that comes a moment too late must not press whichever button was clicked last.
    if (shortcut || (event.key === " " && isFree(event))) event.preventDefault();
    shortcut?.run();
  });
}

/** Whether it is one press of one key, with no dialog open. */
export function isPlain({ repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"));
}

/** Whether the key is not needed by what has the focus. */
function isFree(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!isPlain(event)) return false;
  // Dictation and some screen readers type letters, so these must be able to be turned off.
  if (isCharacter(key) && !isOn("shortcuts")) return false;
  if (!(target instanceof Element)) return true;
  if (target.matches(`select, ${TEXT_BOX}`)) return false;
  if (key.startsWith("Arrow") && target.matches(SCROLLS)) return false;
  return !(tabbing && (key === "Enter" || key === " ") && target.matches(TAKES_ENTER_AND_SPACE));
}

/** What this key would do now. */
export function shortcutFor(event: KeyboardEvent): Shortcut | undefined {
  // A browser's autofill sends a keydown that names no key.
  if (!event.key || !isFree(event)) return undefined;
  const name = keyName(event);
  return [...listeners].flatMap((find) => find(name) ?? [])[0];
}

/**
 * Keyboard shortcuts. None fires while someone is typing, or while a dialog is open. At a table a
 * letter waits for the rest of a word, unless these keys only pick; see `useProseGuard`.
 */
export function useKeys(handlers: KeyHandlers, { picks = false } = {}): void {
  const find = useEffectEvent((key: string) => {
    const run = handlers[key];
    return run ? { run, picks } : null;
  });
  useEffect(() => {
    const listener = (key: string): Shortcut | null => find(key);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
