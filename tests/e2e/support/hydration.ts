import type { Page, Response } from "@playwright/test";

/** Until React has taken a page over, a click does nothing. So `goto` and `reload` wait for that too. */
export function waitForReact(page: Page) {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];

  async function hydrated(response: Response | null) {
    if (response?.headers()["content-type"]?.startsWith("text/html")) {
      await page.waitForFunction(() =>
        Object.keys(document.querySelector("main") ?? {}).some((key) => key.startsWith("__react")),
      );
    }
    return response;
  }

  page.goto = (...args) => goto(...args).then(hydrated);
  page.reload = (...args) => reload(...args).then(hydrated);
}
