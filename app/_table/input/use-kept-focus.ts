import { useEffect, type RefObject } from "react";

/**
 * Spread this on an element that may receive the focus when it is lost. The last such element on
 * the page gets it.
 */
export const FOCUS_HOME = { tabIndex: -1, "data-focus-home": "" };

const isUsable = (element: Element): boolean =>
  element.getClientRects().length > 0 && !element.matches(":disabled, [inert] *");

/**
 * A game takes away the very button that was pressed. The focus then goes to the question, so that
 * a keyboard or a screen reader does not start again from the top of the page.
 */
export function useKeptFocus(table: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = table.current;
    if (!root) return undefined;
    const keep = (): void => {
      const focused = document.activeElement;
      if (focused && focused !== document.body && isUsable(focused)) return;
      // Moving the focus would drop the selection of someone who is copying from the history.
      if (getSelection()?.type === "Range") return;
      [...root.querySelectorAll<HTMLElement>("[data-focus-home]")]
        .at(-1)
        ?.focus({ preventScroll: true });
    };
    const changes = new MutationObserver(keep);
    changes.observe(root, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled", "inert"],
    });
    keep();
    return () => changes.disconnect();
  }, [table]);
}
