// What a table must be like on a small phone.

import { expect, type Page } from "@playwright/test";

export const PHONE = { width: 360, height: 640 };

/** It runs in the page. Each fault is a sentence that names the part. */
export function faultsOnScreen() {
  const FINGER = 44;
  const ASKED = "[aria-label='What you are asked']";
  const faults: string[] = [];
  const shown = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
  const nameOf = (part: Element) =>
    `“${(part.ariaLabel ?? part.textContent).trim().slice(0, 40) || part.tagName}”`;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.push(`The page scrolls: it is ${scrollWidth} by ${scrollHeight}.`);
  for (const required of ["#question", "[data-standing]", "[data-middle]"])
    if (shown(required).length === 0) faults.push(`There is no ${required}.`);

  // A sheet is meant to lie over the middle, and may borrow from the standing.
  const sheet = shown("[data-table] aside").length > 0;
  const needed = [
    `#question, ${ASKED} button, [data-hand], [data-after-game], [data-table] > header button`,
    "[aria-label='Your coach']",
    ...(sheet ? [] : ["[data-standing], [data-standing] :is(li, button), [data-needed]"]),
  ];
  // What lets taps through can still hide something, or be hidden.
  const solid = document.head.appendChild(document.createElement("style"));
  solid.textContent = "[data-table] * { pointer-events: auto !important }";
  for (const part of shown(needed.join())) {
    const { left, top, width, height } = part.getBoundingClientRect();
    // The middle, and just inside the middle of each edge.
    const points = [
      [width / 2, height / 2],
      [width / 2, 2],
      [width / 2, height - 2],
      [2, height / 2],
      [width - 2, height / 2],
    ] as const;
    const hits = points.map(([x, y]) => document.elementFromPoint(left + x, top + y));
    // WebKit on Linux lays an unseen scroll bar over the right edge of whatever scrolls.
    const atRight = hits.at(-1);
    if (atRight?.contains(part) && atRight.scrollHeight > atRight.clientHeight) hits.pop();
    const other = hits.find((hit) => !part.contains(hit));
    if (other === null) faults.push(`${nameOf(part)} is off the screen.`);
    else if (other) faults.push(`${nameOf(part)} is cut off or covered, by ${nameOf(other)}.`);
  }
  solid.remove();

  for (const target of shown("[data-table] :is(button, select):enabled")) {
    const { offsetWidth: width, offsetHeight: height } = target;
    if (Math.min(width, height) < FINGER)
      faults.push(`${nameOf(target)} is too small for a finger: ${width} by ${height}.`);
  }
  return faults;
}

export const faultsOn = (page: Page) => page.evaluate(faultsOnScreen);

/**
 * The page does not scroll, and the question, its buttons, the standing, the hand and whatever is
 * marked `data-needed` are in view and uncovered. The test goes on after a fault, to report them all.
 */
export async function expectOneScreen(page: Page, screen: string) {
  await expect
    .configure({ soft: true, timeout: 2000 })
    .poll(() => faultsOn(page), screen)
    .toEqual([]);
}
