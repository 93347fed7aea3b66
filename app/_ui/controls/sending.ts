// Shows that a click was taken, from the click until the server has answered it. The control is
// found from the event, so that no button that sends can be left without the sign. The global
// styles draw `aria-busy`.

import { useSyncExternalStore } from "react";

/** Spread this on a button that may be pressed again while its last press is on its way. */
export const REPEATABLE = { "data-repeatable": "" };

const underWay = new Set<{ control: Element | null }>();
const listeners = new Set<() => void>();
/** The control whose event is being handled. */
let pressed: Element | null = null;

/** Makes `control` the one that was pressed, for a dialog or a menu that closes as it sends. */
export function pressInstead(control: Element | null | undefined): void {
  pressed = control ?? null;
  setTimeout(() => pressed === control && (pressed = null));
}

function notePress(event: Event): void {
  const control = event.target instanceof Element ? event.target.closest("button, input") : null;
  if (!control?.matches("button[aria-busy=true]:not([data-repeatable])"))
    return pressInstead(control);
  event.preventDefault();
  event.stopPropagation();
}

if (typeof window !== "undefined") {
  // Enter in a field also comes as a click, on the form's button.
  window.addEventListener("click", notePress, true);
  // A list of options sends when it changes.
  window.addEventListener("change", ({ target }) => pressInstead(target as Element), true);
}

/** Call it in the handler of the click. It returns `work`. */
export function showSending<Value>(work: Promise<Value>): Promise<Value> {
  const sending = { control: pressed };
  function mark(): void {
    const { control } = sending;
    if ([...underWay].some((each) => each.control === control))
      control?.setAttribute("aria-busy", "true");
    else control?.removeAttribute("aria-busy");
    for (const listener of listeners) listener();
  }
  function end(): void {
    underWay.delete(sending);
    mark();
  }
  underWay.add(sending);
  mark();
  work.then(end, end);
  return work;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useIsSending(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => underWay.size > 0,
    () => false,
  );
}
