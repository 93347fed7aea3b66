// Someone who has no pointer, and a screen reader's ear.

import { expect, type Locator, type Page } from "@playwright/test";

const MOST_STOPS = 60;

/** Tabs towards a control, and presses Enter on it. It must show the focus, and not be covered. */
export async function tabAndEnter(control: Locator) {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    const way = await control.evaluate((element) => {
      const focused = document.activeElement!;
      if (focused !== element) {
        const isAhead = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
        return isAhead ? "Tab" : "Shift+Tab";
      }
      if (getComputedStyle(element).outlineStyle === "none") throw new Error("No focus ring.");
      const { x, y, width, height } = element.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      // For a moment a new question's buttons take no clicks, and the point finds their parent.
      if (!element.contains(onTop) && !onTop?.contains(element)) throw new Error("It is covered.");
      return "Enter";
    });
    await keyboard.press(way);
    if (way === "Enter") return;
  }
  throw new Error(`Tab does not reach ${control}.`);
}

/**
 * Collects what is added to a live region that was already on the page, which is what a screen
 * reader reads out. It says nothing of how any one of them does so.
 */
export async function listenTo(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const heard: string[] = [];
    new MutationObserver((records) => {
      for (const { target, addedNodes } of records) {
        if (!(target instanceof Element)) continue;
        const region = target.closest("[aria-live=polite], [aria-live=assertive], [role=status]");
        if (!region?.checkVisibility() || region.closest("[inert], [aria-hidden=true]")) continue;
        for (const node of addedNodes) if (node.nodeName !== "FONT") heard.push(node.textContent!);
      }
    }).observe(document.body, { subtree: true, childList: true });
    return heard;
  });
  return () => heard.jsonValue();
}
