// Two ways to leave open pages from one build talking to the app of another. Each resolves once the
// pages have reloaded by themselves.

import { rmSync } from "node:fs";
import { projectPath } from "@/lib/db/project-path.js";
import type { App } from "../../support/app";
import type { Hall } from "./hall";

export async function rebuild(app: App, { pages }: Hall) {
  const reloads = pages.map((page) => page.waitForEvent("load", { timeout: 0 }));
  await app.kill("SIGTERM");
  rmSync(projectPath(".next"), { recursive: true });
  await app.restart();
  await Promise.all(reloads);
}

/** A build takes a minute, so the short run only has the page call its own build by another name. */
export async function openAsOlderBuild({ laptop }: Hall) {
  const html = await (await laptop.reload())!.text();
  const body = html.replace(/(\\"build\\":\\")[\w-]+/, "$1older");
  await laptop.route(laptop.url(), (route) => route.fulfill({ body, contentType: "text/html" }), {
    times: 1,
  });
  let pagesAskedFor = 0;
  const reloaded = laptop.waitForResponse(
    (response) => response.request().isNavigationRequest() && ++pagesAskedFor === 2,
  );
  await laptop.reload({ waitUntil: "commit" });
  await reloaded;
}
