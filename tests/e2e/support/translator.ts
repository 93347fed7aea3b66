import type { Page } from "@playwright/test";

/**
 * Treats the page as Chrome's translator does, which itself needs the internet: each run of text
 * nodes gives way to two nested <font> elements, now and whenever new text comes. The words stay.
 */
export function translate(page: Page) {
  return page.evaluate(() => {
    function rewrap() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement;
        if (!parent || !text.data.trim()) continue;
        if (parent.closest("font, script, style, option, textarea, svg, [translate=no]")) continue;
        while (text.nextSibling instanceof Text) {
          text.appendData(text.nextSibling.data);
          text.nextSibling.remove();
        }
        const outer = document.createElement("font");
        outer.append(Object.assign(document.createElement("font"), { textContent: text.data }));
        text.replaceWith(outer);
      }
    }
    rewrap();
    new MutationObserver(() => requestAnimationFrame(rewrap)).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}
