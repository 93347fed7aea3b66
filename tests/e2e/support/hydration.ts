import type { Page, Response } from "@playwright/test";
import { once } from "es-toolkit";

/** Until React has taken a page over, a click does nothing. So `goto` and `reload` wait for that too. */
export function waitForReact(page: Page) {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  const prepare = once(() => page.addInitScript(closeRouteAnnouncer));

  async function hydrated(response: Response | null) {
    if (response?.headers()["content-type"]?.startsWith("text/html")) {
      await page.waitForFunction(() =>
        Object.keys(document.querySelector("main") ?? {}).some((key) => key.startsWith("__react")),
      );
    }
    return response;
  }

  page.goto = async (...args) => {
    await prepare();
    return hydrated(await goto(...args));
  };
  page.reload = (...args) => reload(...args).then(hydrated);
}

/**
 * Next repeats a page's title or heading for screen readers, so a search by text would sometimes
 * find it twice. Playwright does not look into a closed shadow root.
 */
function closeRouteAnnouncer() {
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (init) {
    const isAnnouncer = this.localName === "next-route-announcer";
    return attach.call(this, isAnnouncer ? { mode: "closed" } : init);
  };
}
