import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";

/** The file that the browser saves after `ask`. */
export async function savedBy(page: Page, ask: () => Promise<unknown>) {
  // A document is made in a new thread, which takes longer than a click on a busy machine.
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), ask()]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

export const download = (control: Locator) => savedBy(control.page(), () => control.click());
