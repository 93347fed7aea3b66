import { rmSync } from "node:fs";
import { projectPath } from "@/lib/db/project-path.js";
import { forgetBuiltActions } from "../../support/actions";
import type { App } from "../../support/app";
import { LONG, type BrowserClass } from "./browser-class";

/** Resolves once the open pages have reloaded by themselves. */
export async function upgrade(app: App, { pages }: BrowserClass) {
  const reloads = pages.map((page) => page.waitForEvent("load", { timeout: 0 }));
  await app.kill("SIGTERM");
  // A build takes a minute, so the short run only gives this one another name.
  if (LONG) rmSync(projectPath(".next"), { recursive: true });
  await app.restart(LONG ? {} : { CORNER_OFFICE_BUILD: "newer" });
  forgetBuiltActions();
  await Promise.all(reloads);
}
