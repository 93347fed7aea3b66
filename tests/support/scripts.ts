import type { Page } from "@playwright/test";
import { sumBy } from "es-toolkit";

/** Call it before the page loads. The function that it returns gives all the script so far. */
export function watchScripts(page: Page) {
  const scripts: Promise<{ bytes: number; text: string }>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() !== "script") return;
    scripts.push(
      Promise.all([response.request().sizes(), response.text()]).then(([sizes, text]) => ({
        bytes: sizes.responseBodySize,
        text,
      })),
    );
  });
  return async () => {
    const loaded = await Promise.all(scripts);
    return {
      /** As sent, which is compressed. */
      kb: sumBy(loaded, ({ bytes }) => bytes) / 1000,
      text: loaded.map(({ text }) => text).join("\n"),
    };
  };
}
